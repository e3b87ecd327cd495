/* Backtracks through every path. Each further row or column costs ten times as much. */
#include <stdio.h>

static int height, width, best;
static char map[1001][1002], on_path[1001][1001];

static void walk(int y, int x, int cells, int broken) {
    if (y < 0 || x < 0 || y >= height || x >= width || on_path[y][x]) return;
    if (map[y][x] == '1' && broken++) return;
    if (y == height - 1 && x == width - 1 && (!best || cells < best)) best = cells;
    on_path[y][x] = 1;
    for (int way = 0; way < 4; way++)
        walk(y + (way == 0) - (way == 1), x + (way == 2) - (way == 3), cells + 1, broken);
    on_path[y][x] = 0;
}

int main(void) {
    scanf("%d %d", &height, &width);
    for (int y = 0; y < height; y++) scanf("%1000s", map[y]);
    walk(0, 0, 1, 0);
    printf("%d\n", best ? best : -1);
}
