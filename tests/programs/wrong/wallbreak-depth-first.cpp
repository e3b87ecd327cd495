#include <cstdio>

int n, m, best = -1;
char g[1001][1001];
bool vis[1001][1001][2];

void dfs(int y, int x, int broken, int length) {
    if (y < 0 || x < 0 || y >= n || x >= m || best > 0) return;
    broken += g[y][x] == '1';
    if (broken > 1 || vis[y][x][broken]) return;
    vis[y][x][broken] = true;
    if (y == n - 1 && x == m - 1) best = length;
    dfs(y, x + 1, broken, length + 1);
    dfs(y + 1, x, broken, length + 1);
    dfs(y, x - 1, broken, length + 1);
    dfs(y - 1, x, broken, length + 1);
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", g[i]);
    dfs(0, 0, 0, 1);
    printf("%d\n", best);
}
