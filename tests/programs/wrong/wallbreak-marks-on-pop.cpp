#include <iostream>
#include <queue>
#include <tuple>

std::string field[1000];
bool closed[2][1000][1000];

int main() {
    int H, W;
    std::cin >> H >> W;
    for (int i = 0; i < H; i++) std::cin >> field[i];
    std::queue<std::tuple<int, int, int, int>> pending;
    for (pending.emplace(0, 0, 0, 1); !pending.empty(); pending.pop()) {
        auto [i, j, hits, steps] = pending.front();
        closed[hits][i][j] = true;
        if (i + 1 == H && j + 1 == W) return std::cout << steps, 0;
        for (int way = 1; way < 8; way += 2) {
            int a = i + way / 3 - 1, b = j + way % 3 - 1;
            if (a < 0 || a >= H || b < 0 || b >= W) continue;
            int total = hits + (field[a][b] == '1');
            if (total < 2 && !closed[total][a][b]) pending.emplace(a, b, total, steps + 1);
        }
    }
    std::cout << "-1";
}
