import java.io.*;
import java.util.*;

public class Main {
    static int[][] arr = new int[1000][1001];
    static int[][][] count = new int[2][1001][1001];

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(reader.readLine());
        int N = Integer.parseInt(st.nextToken()), M = Integer.parseInt(st.nextToken());
        for (int i = 1; i <= N; i++) {
            String s = reader.readLine();
            for (int j = 1; j <= M; j++) arr[i][j] = s.charAt(j - 1) - '0';
        }
        LinkedList<int[]> list = new LinkedList<>();
        list.add(new int[] {0, 1, 1});
        count[0][1][1] = 1;
        int[] turn = {0, 1, 0, -1, 0};
        while (list.size() > 0 && list.peek()[1] + list.peek()[2] < N + M) {
            int[] a = list.remove();
            for (int t = 0; t < 4; t++) {
                int i = a[1] + turn[t], j = a[2] + turn[t + 1];
                if (i < 1 || j < 1 || i > N || j > M || a[0] + arr[i][j] > 1) continue;
                if (count[a[0] + arr[i][j]][i][j] > 0) continue;
                count[a[0] + arr[i][j]][i][j] = count[a[0]][a[1]][a[2]] + 1;
                list.add(new int[] {a[0] + arr[i][j], i, j});
            }
        }
        System.out.print(list.isEmpty() ? -1 : count[list.peek()[0]][N][M]);
    }
}
