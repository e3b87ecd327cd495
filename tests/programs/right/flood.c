#include <stdio.h>

char forest[55][55];
int water[55][55], hedgehog[55][55], qr[3000], qc[3000], R, C;
const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

/* Times start at 1, so 0 means never. */
void fill(int time[55][55], char origin) {
    int front = 0, back = 0;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (forest[r][c] == origin) time[qr[back] = r][qc[back] = c] = 1, back++;
    for (; front < back; front++)
        for (int d = 0; d < 4; d++) {
            int r = qr[front] + dr[d], c = qc[front] + dc[d], t = time[qr[front]][qc[front]] + 1;
            if (r < 0 || c < 0 || r >= R || c >= C || time[r][c] || forest[r][c] == 'X') continue;
            if (origin == '*' ? forest[r][c] == 'D' : water[r][c] && water[r][c] <= t) continue;
            time[qr[back] = r][qc[back] = c] = t;
            back++;
        }
}

int main(void) {
    scanf("%d %d", &R, &C);
    for (int r = 0; r < R; r++) scanf("%54s", forest[r]);
    fill(water, '*');
    fill(hedgehog, 'S');
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (forest[r][c] == 'D')
                hedgehog[r][c] ? printf("%d\n", hedgehog[r][c] - 1) : puts("KAKTUS");
    return 0;
}
