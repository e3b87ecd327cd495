package gridfuzz;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The driver of a user's Java function, as fuzz/program/call.h describes it. */
public final class JavaCall {
    /** RESULTS_FD of fuzz/warden/protocol.h. */
    private static final String RESULTS = "/proc/self/fd/206";
    private static final Map<String, Class<?>> TYPES =
        Map.of("int", int.class, "bool", boolean.class, "list", int[].class, "ints", int[][].class,
               "chars", char[][].class, "string", String.class, "strings", String[].class, "void",
               void.class);

    /** The sites also take a List or another kind of array where they show an array. */
    private static boolean canStandFor(Class<?> result, Class<?> wanted) {
        if (wanted.isArray()) return result.isArray() || Collection.class.isAssignableFrom(result);
        return result == wanted || (result == Integer.class && wanted == int.class);
    }

    /** `words` are those of the call's description. Empty unless the class has the function. */
    static Optional<Method> findFunction(Class<?> type, String[] words) {
        final int name = 1, result = 2, firstParameter = 3;
        Class<?>[] parameters = new Class<?>[words.length - firstParameter];
        for (int i = 0; i < parameters.length; i++)
            parameters[i] = TYPES.get(words[firstParameter + i]);

        try {
            Method function = type.getDeclaredMethod(words[name], parameters);
            boolean fits = canStandFor(function.getReturnType(), TYPES.get(words[result]));
            return fits ? Optional.of(function) : Optional.empty();
        } catch (NoSuchMethodException absent) {
            return Optional.empty();
        }
    }

    /** The numbers or characters of each row. The rig writes the line, so it is clean JSON. */
    private static List<int[]> readRows(String line) {
        List<int[]> rows = new ArrayList<>();
        int[] cells = new int[line.length()];
        int count = 0; // of the cells of the present row
        int depth = 0; // of the brackets

        for (int at = 0; at < line.length(); at++) {
            char next = line.charAt(at);
            if (next == '"') {
                for (at++; line.charAt(at) != '"'; at++) {
                    if (line.charAt(at) == '\\') at++;
                    cells[count++] = line.charAt(at);
                }
            } else if (next == '-' || Character.isDigit(next)) {
                int first = at;
                while (at + 1 < line.length() && Character.isDigit(line.charAt(at + 1))) at++;
                cells[count++] = Integer.parseInt(line, first, at + 1, 10);
            }
            if (next == '[') depth++;
            if (next == ']') depth--;

            // A row is the whole argument, or a list or a string inside it.
            boolean endsItem = depth == 1 && (next == ']' || next == '"');
            if (count > 0 && (depth == 0 || endsItem)) {
                rows.add(Arrays.copyOf(cells, count));
                count = 0;
            }
        }
        return rows;
    }

    private static Object readArgument(String line, Class<?> type) {
        List<int[]> rows = readRows(line);
        if (type == int.class) return rows.get(0)[0];
        int[] first = rows.isEmpty() ? new int[0] : rows.get(0);
        if (type == int[].class) return first;
        if (type == String.class) return new String(first, 0, first.length);
        if (type == int[][].class) return rows.toArray(new int[0][]);
        String[] strings = new String[rows.size()];
        char[][] characters = new char[rows.size()][];
        for (int i = 0; i < strings.length; i++) {
            strings[i] = new String(rows.get(i), 0, rows.get(i).length);
            characters[i] = strings[i].toCharArray();
        }
        return type == String[].class ? strings : characters;
    }

    private static void appendJson(Object value, StringBuilder json) {
        Object items = value instanceof Collection ? ((Collection<?>)value).toArray() : value;
        if (value instanceof String || value instanceof Character) {
            String escaped = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
            json.append('"').append(escaped).append('"');
        } else if (items != null && items.getClass().isArray()) {
            json.append('[');
            for (int i = 0; i < Array.getLength(items); i++) {
                if (i > 0) json.append(',');
                appendJson(Array.get(items, i), json);
            }
            json.append(']');
        } else {
            json.append(value);
        }
    }

    /** An inner class's constructor takes an object of the class around it. */
    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
            isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instantiate(outer)) : constructor.newInstance();
    }

    /** Each call gets a new object; static fields carry over. */
    private static Object call(Method function, Object[] arguments)
        throws ReflectiveOperationException {
        if (Modifier.isStatic(function.getModifiers())) return function.invoke(null, arguments);
        return function.invoke(instantiate(function.getDeclaringClass()), arguments);
    }

    static void run(Class<?> type) throws ReflectiveOperationException {
        Method function = findFunction(type, System.getenv("GRIDFUZZ_CALL").split(" ")).get();
        function.setAccessible(true);
        Class<?>[] parameters = function.getParameterTypes();

        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        try (PrintStream results = new PrintStream(new FileOutputStream(RESULTS, true))) {
            for (String line; (line = lines.readLine()) != null;) {
                Object[] arguments = new Object[parameters.length];
                for (int i = 0; i < arguments.length; i++)
                    arguments[i] = readArgument(i == 0 ? line : lines.readLine(), parameters[i]);
                Object result = call(function, arguments);
                StringBuilder json = new StringBuilder();
                appendJson(function.getReturnType() == void.class ? arguments[0] : result, json);
                results.println(json);
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static void main(String[] arguments) throws Throwable {
        try {
            run(Class.forName(arguments[0], false, JavaCall.class.getClassLoader()));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
