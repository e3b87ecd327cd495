#include <cstdio>
#include <queue>
using namespace std;

const int DY[4] = {1, 0, -1, 0}, DX[4] = {0, 1, 0, -1};
char board[1001][1001];
int burns[1001][1001], w, h;
bool visited[1001][1001];
struct Person {
    int y, x, time;
};
queue<Person> people, fires;

bool outside(int y, int x) {
    return y < 0 || y >= h || x < 0 || x >= w;
}

int run() {
    for (; !fires.empty(); fires.pop())
        for (int d = 0; d < 4; d++) {
            Person f = {fires.front().y + DY[d], fires.front().x + DX[d], fires.front().time + 1};
            if (outside(f.y, f.x) || board[f.y][f.x] == '#' || burns[f.y][f.x] <= f.time) continue;
            burns[f.y][f.x] = f.time;
            fires.push(f);
        }
    while (!people.empty()) {
        Person now = people.front();
        people.pop();
        for (int d = 0; d < 4; d++) {
            Person p = {now.y + DY[d], now.x + DX[d], now.time + 1};
            if (outside(p.y, p.x)) return p.time;
            if (board[p.y][p.x] == '#' || visited[p.y][p.x] || burns[p.y][p.x] <= p.time) continue;
            visited[p.y][p.x] = true;
            people.push(p);
        }
    }
    return -1;
}

int main() {
    int tests;
    scanf("%d", &tests);
    while (tests--) {
        scanf("%d %d", &w, &h);
        for (int y = 0; y < h; y++) {
            scanf("%s", board[y]);
            for (int x = 0; x < w; x++) {
                burns[y][x] = board[y][x] == '*' ? 0 : 1 << 30;
                visited[y][x] = board[y][x] == '@';
                if (board[y][x] == '*') fires.push({y, x, 0});
                if (board[y][x] == '@') people.push({y, x, 0});
            }
        }
        int result = run();
        result < 0 ? puts("IMPOSSIBLE") : printf("%d\n", result);
    }
}
