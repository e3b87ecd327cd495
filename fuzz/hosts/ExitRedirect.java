package gridfuzz;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a class call JavaServer.exit wherever it calls System.exit, by editing its constant pool.
 * A security manager could intercept the call too, but newer JDKs have none.
 */
final class ExitRedirect {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    private static final int POOL_COUNT_OFFSET = 8;

    /** The bytes after the tag, for each tag but UTF8. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                        4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final ByteBuffer bytes;
    private final List<Integer> offsets = new ArrayList<>(List.of(0));

    private ExitRedirect(byte[] original) {
        bytes = ByteBuffer.wrap(original.clone());
    }

    /** The offset of the constant whose number is stored at `offset`. */
    private int follow(int offset) {
        return offsets.get(bytes.getChar(offset));
    }

    /** The name of the class, or the name-and-type, whose number is stored at `offset`. */
    private String nameAt(int offset) {
        int text = follow(follow(offset) + 1);
        return new String(bytes.array(), text + 3, bytes.getChar(text + 1), StandardCharsets.UTF_8);
    }

    private byte[] redirect() throws IOException {
        // Find where each constant begins, and where the pool ends.
        int count = bytes.getChar(POOL_COUNT_OFFSET);
        int end = POOL_COUNT_OFFSET + 2;
        while (offsets.size() < count) {
            int tag = bytes.get(end);
            offsets.add(end);
            if (tag == LONG || tag == DOUBLE) offsets.add(end); // these take two numbers
            end += 1 + (tag == UTF8 ? 2 + bytes.getChar(end + 1) : SIZES[tag]);
        }

        // Two constants are added, a name and its class. System.exit becomes a method of that
        // class.
        for (int at : offsets)
            if (bytes.get(at) == METHOD && nameAt(at + 1).equals("java/lang/System") &&
                nameAt(at + 3).equals("exit"))
                bytes.putChar(at + 1, (char)(count + 1));
        bytes.putChar(POOL_COUNT_OFFSET, (char)(count + 2));

        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(result);
        out.write(bytes.array(), 0, end);
        out.writeByte(UTF8);
        out.writeUTF(JavaServer.class.getName().replace('.', '/'));
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(bytes.array(), end, bytes.capacity() - end);
        return result.toByteArray();
    }

    static byte[] apply(byte[] original) throws IOException {
        return new ExitRedirect(original).redirect();
    }
}
