#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> board(n);
    for (auto &line : board) cin >> line;
    vector<vector<array<int, 2>>> dist(n, vector<array<int, 2>>(m));
    queue<array<int, 3>> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    for (; !q.empty(); q.pop()) {
        auto [y, x, used] = q.front();
        if (y == n - 1 && x == m - 1) {
            cout << dist[y][x][used];
            exit(0);
        }
        for (auto [ny, nx] : {pair{y + 1, x}, {y - 1, x}, {y, x + 1}, {y, x - 1}}) {
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            int now = used + board[ny][nx] - '0';
            if (now > 1 || dist[ny][nx][now]) continue;
            dist[ny][nx][now] = dist[y][x][used] + 1;
            q.push({ny, nx, now});
        }
    }
    cout << -1;
}
