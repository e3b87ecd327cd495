#include <cstdio>
#include <queue>

char a[1002][1002];

int escape(int w, int h) {
    struct Cell {
        int y, x, t;
    };
    std::queue<Cell> q;
    for (char kind : {'*', '@'})
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++)
                if (a[y][x] == kind) q.push({y, x, 0});
    while (!q.empty()) {
        Cell c = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int y = c.y + "0211"[k] - '1', x = c.x + "1102"[k] - '1';
            if (y < 0 || x < 0 || y >= h || x >= w) {
                if (a[c.y][c.x] == '@') return c.t + 1;
            } else if (a[y][x] == '.') {
                a[y][x] = a[c.y][c.x];
                q.push({y, x, c.t + 1});
            }
        }
    }
    return 0;
}

int main() {
    int w, h;
    for (scanf("%*d"); scanf("%d%d", &w, &h) == 2;) {
        for (int y = 0; y < h; y++) scanf("%s", a[y]);
        int t = escape(w, h);
        t ? printf("%d \r\n", t) : printf("IMPOSSIBLE \r\n");
    }
}
