#include <stdio.h>
#include <string.h>

static char room[1002][1002];
static struct {
    short r, c;
    int t;
} path[1000000];

static void one_case(void) {
    int rows, cols, size = 0;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r <= rows + 1; r++) memset(room[r], 'E', cols + 2);
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= cols; c++) scanf(" %c", &room[r][c]);
    for (int pass = 0; pass < 2; pass++)
        for (short r = 1; r <= rows; r++)
            for (short c = 1; c <= cols; c++)
                if (room[r][c] == "*@"[pass])
                    path[size].r = r, path[size].c = c, path[size++].t = 0;
    for (int k = 0; k < 4 * size; k++) {
        int r = path[k / 4].r, c = path[k / 4].c, t = path[k / 4].t + 1;
        char who = room[r][c];
        k & 1 ? (r += (k & 2) - 1) : (c += (k & 2) - 1);
        if (room[r][c] == 'E' && who == '@') {
            printf("%d\n", t);
            return;
        }
        if (room[r][c] == '.')
            room[r][c] = who, path[size].r = r, path[size].c = c, path[size++].t = t;
    }
    puts("IMPOSSIBLE");
}

int main(void) {
    int cases;
    for (scanf("%d", &cases); cases; cases--) one_case();
    return 0;
}
