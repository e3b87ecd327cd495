package gridfuzz;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A server in the sense of fuzz/warden/protocol.h for a user's Java program. Each run gets classes
 * of its own, so its static fields start afresh.
 */
public final class JavaServer {
    private static final String ORDERS = "/proc/self/fd/200", REPORTS = "/proc/self/fd/201";
    private static final int REPORT_BYTES = 12;

    /** The exit status of the run, once it has one. From then on its output is dropped. */
    private static volatile Integer exitStatus;

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    /** Stands in for System.exit. */
    public static void exit(int status) {
        if (exitStatus == null) exitStatus = status;
        throw new Exit();
    }

    private static final class FreshLoader extends ClassLoader {
        private final Map<String, byte[]> classes;

        FreshLoader(Map<String, byte[]> classes) {
            super(JavaServer.class.getClassLoader());
            this.classes = classes;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /**
     * Programs close their streams, but the descriptors must outlive them. Like a JVM's own, the
     * output holds single bytes back until a line ends, and is not flushed when the program does.
     */
    private static void renewStreams(InputStream input, OutputStream output) {
        System.setIn(new BufferedInputStream(input) {
            @Override
            public void close() {}
        });
        OutputStream untilExit = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte)value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                if (exitStatus == null) output.write(bytes, offset, length);
            }
        };
        System.setOut(new PrintStream(new BufferedOutputStream(untilExit), true));
    }

    /** From Java 25 on, it need not be public or static, or take arguments. */
    static Optional<Method> findMain(Class<?> type) {
        boolean anyWillDo = Runtime.version().feature() >= 25;
        int classic = Modifier.PUBLIC | Modifier.STATIC;
        return Stream
            .concat(Arrays.stream(type.getDeclaredMethods()), Arrays.stream(type.getMethods()))
            .filter(method -> method.getName().equals("main"))
            .filter(method
                    -> Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class}) ||
                           (anyWillDo && method.getParameterCount() == 0))
            .filter(method -> anyWillDo || (method.getModifiers() & classic) == classic)
            .max(Comparator.comparingInt(Method::getParameterCount));
    }

    static void callMain(Class<?> type) throws ReflectiveOperationException {
        if (System.getenv("GRIDFUZZ_CALL") != null) {
            JavaCall.run(type);
            return;
        }
        Method main = findMain(type).orElseThrow();
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance,
                    Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
    }

    static Map<String, byte[]> readClasses(Path folder) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toArray(Path[] ::new)) {
                String name = folder.relativize(file).toString().replaceAll("\\.class$", "");
                classes.put(name.replace('/', '.'), Files.readAllBytes(file));
            }
        }
        return classes;
    }

    private static void reportUncaught(Thread thread, Throwable error) {
        if (exitStatus != null) return;
        System.err.print("Exception in thread \"" + thread.getName() + "\" ");
        error.printStackTrace();
    }

    /** Like a JVM, a run lasts until every thread that is not a daemon has ended. */
    private static void joinOtherThreads() throws InterruptedException {
        for (boolean joined = true; joined;) {
            Thread[] threads = new Thread[Thread.activeCount() + 8];
            joined = false;
            for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
                if (threads[i] == Thread.currentThread() || threads[i].isDaemon()) continue;
                threads[i].join();
                joined = true;
            }
        }
    }

    private static int runOnce(Map<String, byte[]> classes, String mainClass)
        throws ReflectiveOperationException, InterruptedException {
        int status = 0;
        exitStatus = null;
        try {
            callMain(new FreshLoader(classes).loadClass(mainClass));
        } catch (InvocationTargetException | Error error) {
            reportUncaught(Thread.currentThread(),
                           error instanceof Error ? error : error.getCause());
            status = 1;
        }
        joinOtherThreads();
        return exitStatus != null ? exitStatus : status;
    }

    /** Whether a program has closed a descriptor itself, or left a thread behind. */
    private static boolean isSpoilt(int threadsAtStart) {
        boolean hasStreams = FileDescriptor.in.valid() && FileDescriptor.out.valid();
        return !hasStreams || Thread.activeCount() > threadsAtStart;
    }

    public static void main(String[] arguments)
        throws IOException, ReflectiveOperationException, InterruptedException {
        Map<String, byte[]> classes = readClasses(Path.of(arguments[0]));
        for (Map.Entry<String, byte[]> entry : classes.entrySet())
            entry.setValue(ExitRedirect.apply(entry.getValue()));
        Thread.setDefaultUncaughtExceptionHandler(JavaServer::reportUncaught);
        InputStream input = new FileInputStream(FileDescriptor.in);
        OutputStream output = new FileOutputStream(FileDescriptor.out);

        // Only the status of a Report is set, so the warden measures this process itself.
        ByteBuffer report = ByteBuffer.allocate(REPORT_BYTES).order(ByteOrder.nativeOrder());
        try (InputStream orders = new FileInputStream(ORDERS);
             OutputStream reports = new FileOutputStream(REPORTS)) {
            reports.write(report.array());

            int threads = Thread.activeCount();
            while (!isSpoilt(threads) && orders.read() >= 0) {
                renewStreams(input, output);
                int status = runOnce(classes, arguments[1]);
                report.putInt(0, (status & 255) << 8); // as from wait
                reports.write(report.array());
            }
        }
    }
}
