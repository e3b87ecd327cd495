#include <stdio.h>
#define SIZE 1000

struct item {
    int y, x, minute;
} ring[SIZE];
int in, out;
char area[52][52];

void put(int y, int x, int minute) {
    ring[in] = (struct item){y, x, minute};
    in = (in + 1) % SIZE;
}

int main(void) {
    int height, width;
    scanf("%d %d", &height, &width);
    for (int y = 1; y <= height; y++) scanf("%50s", area[y] + 1);
    for (const char *kind = "*S"; *kind; kind++)
        for (int k = 0; k < 52 * 52; k++)
            if (area[k / 52][k % 52] == *kind) put(k / 52, k % 52, 0);
    while (out != in) {
        struct item it = ring[out];
        out = (out + 1) % SIZE;
        for (int d = 0; d < 4; d++) {
            int y = it.y + (d < 2 ? 2 * d - 1 : 0), x = it.x + (d < 2 ? 0 : 2 * d - 5);
            if (area[y][x] == '.') area[y][x] = area[it.y][it.x], put(y, x, it.minute + 1);
            if (area[y][x] != 'D' || area[it.y][it.x] != 'S') continue;
            printf("%d\n", it.minute + 1);
            return 0;
        }
    }
    printf("KAKTUS\n");
    return 0;
}
