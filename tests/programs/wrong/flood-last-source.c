#include <stdio.h>
#include <string.h>

char s[52 * 52];
int when[52 * 52], cells[2 * 52 * 52];

int main(void) {
    int rows, cols, spring = 0, home = 0, count = 0;
    scanf("%d %d", &rows, &cols);
    for (int i = 1; i <= rows; i++) scanf("%50s", &s[i * 52 + 1]);
    for (int p = 0; p < 52 * 52; p++) {
        if (s[p] == '*') spring = p;
        if (s[p] == 'S') home = p;
    }
    if (spring) cells[count++] = spring;
    cells[count++] = home;
    for (int i = 0; i < count; i++) {
        int p = cells[i], next[4] = {p - 52, p - 1, p + 1, p + 52};
        for (int k = 0; k < 4; k++) {
            if (s[p] == 'S' && s[next[k]] == 'D') return !printf("%d", when[p] + 1);
            if (s[next[k]] != '.') continue;
            s[next[k]] = s[p];
            when[cells[count++] = next[k]] = when[p] + 1;
        }
    }
    return !printf("KAKTUS");
}
