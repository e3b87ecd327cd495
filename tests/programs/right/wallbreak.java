import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String[] rows = new String[n];
        for (int i = 0; i < n; i++) rows[i] = in.next();
        boolean[][][] seen = new boolean[n][m][2];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.offer(new int[] {0, 0, 0, 1});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[0] == n - 1 && now[1] == m - 1) {
                System.out.println(now[3]);
                System.exit(0);
            }
            for (int[] d : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                int y = now[0] + d[0], x = now[1] + d[1];
                if (y < 0 || y == n || x < 0 || x == m) continue;
                int broken = now[2] + rows[y].charAt(x) - '0';
                if (broken == 2 || seen[y][x][broken]) continue;
                seen[y][x][broken] = true;
                queue.offer(new int[] {y, x, broken, now[3] + 1});
            }
        }
        System.out.println(-1);
    }
}
