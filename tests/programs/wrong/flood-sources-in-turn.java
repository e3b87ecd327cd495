package boj.bfs;

import java.awt.Point;
import java.util.*;

public class 탈출 {
    static char[][] 숲;
    static int[][] 물, 고슴도치;

    static int 탐색(int[][] 시간, Point 출발) {
        Queue<Point> 큐 = new LinkedList<>(List.of(출발));
        시간[출발.y][출발.x] = 1;
        while (!큐.isEmpty()) {
            Point p = 큐.poll();
            int t = 시간[p.y][p.x];
            for (Point q : List.of(new Point(p.x + 1, p.y), new Point(p.x - 1, p.y),
                                   new Point(p.x, p.y + 1), new Point(p.x, p.y - 1))) {
                if (q.x < 0 || q.y < 0 || q.y >= 숲.length || q.x >= 숲[0].length) continue;
                if (숲[q.y][q.x] == 'D' && 시간 == 고슴도치) return t;
                if ("XD*".indexOf(숲[q.y][q.x]) >= 0 || 시간[q.y][q.x] != 0) continue;
                if (시간 == 고슴도치 && 물[q.y][q.x] != 0 && 물[q.y][q.x] <= t + 1) continue;
                시간[q.y][q.x] = t + 1;
                큐.add(q);
            }
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int R = sc.nextInt(), C = sc.nextInt();
        숲 = new char[R][];
        물 = new int[R][C];
        고슴도치 = new int[R][C];
        for (int y = 0; y < R; y++) 숲[y] = sc.next().toCharArray();
        Point 집 = null;
        for (int k = 0; k < R * C; k++) {
            if (숲[k / C][k % C] == '*') 탐색(물, new Point(k % C, k / C));
            if (숲[k / C][k % C] == 'S') 집 = new Point(k % C, k / C);
        }
        int 답 = 탐색(고슴도치, 집);
        System.out.println(답 > 0 ? 답 : "KAKTUS");
    }
}
