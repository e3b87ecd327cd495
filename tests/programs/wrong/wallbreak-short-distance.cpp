#include <deque>
#include <iostream>

struct Node {
    short r, c, distance;
    bool smashed;
};
static bool marked[1000][1000][2];
static char cell[1000][1000];

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    for (int i = 0; i < rows * cols; i++) std::cin >> cell[i / cols][i % cols];
    std::deque<Node> open{{0, 0, 1, false}};
    auto offer = [&](Node to, int down, int right) {
        to.r += down, to.c += right, to.distance++;
        if (to.r < 0 || to.r == rows || to.c < 0 || to.c == cols) return;
        if (cell[to.r][to.c] == '1' && to.smashed) return;
        to.smashed |= cell[to.r][to.c] == '1';
        if (!marked[to.r][to.c][to.smashed]) open.push_back(to);
        marked[to.r][to.c][to.smashed] = true;
    };
    while (!open.empty() && open[0].r + open[0].c != rows + cols - 2) {
        for (int s : {-1, 1}) offer(open[0], s, 0), offer(open[0], 0, s);
        open.pop_front();
    }
    std::cout << (open.empty() ? -1 : open[0].distance) << std::endl;
}
