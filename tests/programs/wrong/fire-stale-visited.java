import java.io.*;
import java.util.*;

public class Main {
    static final BitSet walked = new BitSet();

    static String escape(int w, int h, List<char[]> rows) {
        ArrayDeque<int[]> events = new ArrayDeque<>();
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++) {
                if (rows.get(y)[x] == '*') events.addFirst(new int[] {y, x, -1});
                if (rows.get(y)[x] != '@') continue;
                events.addLast(new int[] {y, x, 1});
                walked.set(y * 1000 + x);
            }
        for (int[] e = events.poll(); e != null; e = events.poll())
            for (int side = 0; side < 4; side++) {
                int y = e[0] + (side == 0   ? -1
                                : side == 1 ? 1
                                            : 0),
                    x = e[1] + (side == 2   ? -1
                                : side == 3 ? 1
                                            : 0);
                if (y == -1 || x == -1 || y == h || x == w) {
                    if (e[2] > 0) return "" + e[2];
                } else if (e[2] < 0 && ".@".indexOf(rows.get(y)[x]) >= 0) {
                    rows.get(y)[x] = '*';
                    events.add(new int[] {y, x, -1});
                } else if (e[2] > 0 && rows.get(y)[x] == '.' && !walked.get(y * 1000 + x)) {
                    walked.set(y * 1000 + x);
                    events.add(new int[] {y, x, e[2] + 1});
                }
            }
        return "IMPOSSIBLE";
    }

    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(new BufferedInputStream(System.in));
        try (BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out))) {
            for (int t = scanner.nextInt(); t-- > 0;) {
                int w = scanner.nextInt(), h = scanner.nextInt();
                List<char[]> rows = new ArrayList<>();
                while (rows.size() < h) rows.add(scanner.next().toCharArray());
                bw.write(escape(w, h, rows) + "\n");
            }
        }
    }
}
