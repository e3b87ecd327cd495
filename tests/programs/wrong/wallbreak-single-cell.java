import java.io.*;
import java.util.*;

class Solution {
    static class State {
        final int row, col, walls, length;
        State(int row, int col, int walls, int length) {
            this.row = row;
            this.col = col;
            this.walls = walls;
            this.length = length;
        }
    }

    static int bfs(char[][] grid, int height, int width) {
        boolean[][][] done = new boolean[2][height][width];
        Deque<State> states = new ArrayDeque<>(List.of(new State(0, 0, 0, 1)));
        for (State s; (s = states.pollFirst()) != null;)
            for (int k = 0; k < 4; k++) {
                int row = s.row + (k - 1) % 2, col = s.col + (k - 2) % 2;
                if (row == height - 1 && col == width - 1) return s.length + 1;
                if (row < 0 || col < 0 || row >= height || col >= width) continue;
                int walls = grid[row][col] == '1' ? s.walls + 1 : s.walls;
                if (walls <= 1 && !done[walls][row][col]) {
                    done[walls][row][col] = true;
                    states.addLast(new State(row, col, walls, s.length + 1));
                }
            }
        return -1;
    }

    public static void main(String[] args) {
        char[][] grid = new BufferedReader(new InputStreamReader(System.in))
                            .lines()
                            .skip(1)
                            .map(String::toCharArray)
                            .toArray(char[][] ::new);
        System.out.println(bfs(grid, grid.length, grid[0].length));
    }
}
