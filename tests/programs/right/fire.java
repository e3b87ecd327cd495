package 백준.그래프;

import java.io.*;
import java.util.*;

class Pos {
    int r, c;

    Pos(int r, int c) {
        this.r = r;
        this.c = c;
    }
}

public class 불_5427 {
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static StringBuilder sb = new StringBuilder();
    static char[][] map;

    // 한 칸 퍼진다. 건물 밖에 닿으면 true.
    static boolean step(Queue<Pos> q, char mark) {
        boolean out = false;
        for (int size = q.size(); size > 0; size--) {
            Pos p = q.poll();
            for (int d = 0; d < 4; d++) {
                int r = p.r + dr[d], c = p.c + dc[d];
                if (r < 0 || c < 0 || r >= map.length || c >= map[0].length) {
                    out = true;
                } else if (map[r][c] == '.' || (mark == '*' && map[r][c] == '@')) {
                    map[r][c] = mark;
                    q.add(new Pos(r, c));
                }
            }
        }
        return out;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int t = Integer.parseInt(br.readLine()); t > 0; t--) {
            map = new char[Integer.parseInt(br.readLine().split(" ")[1])][];
            Queue<Pos> fire = new LinkedList<>(), me = new LinkedList<>();
            for (int r = 0; r < map.length; r++) {
                map[r] = br.readLine().toCharArray();
                for (int c = 0; c < map[r].length; c++) {
                    if (map[r][c] == '*') fire.add(new Pos(r, c));
                    if (map[r][c] == '@') me.add(new Pos(r, c));
                }
            }
            int time = 0;
            boolean out = false;
            for (; !out && !me.isEmpty(); time++) {
                step(fire, '*');
                out = step(me, '@');
            }
            sb.append(out ? time : "IMPOSSIBLE").append('\n');
        }
        br.close();
        System.out.print(sb);
    }
}
