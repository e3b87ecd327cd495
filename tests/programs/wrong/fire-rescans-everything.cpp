#include <cstdio>
#include <utility>
#include <vector>
using Cells = std::vector<std::pair<int, int>>;

char m[1003][1003];

// Returns whether anything steps off the map.
bool expand(const Cells &from, Cells &to, char paint) {
    bool left = false;
    for (size_t i = 0, n = from.size(); i < n; i++)
        for (int k : {1, 3, 5, 7}) {
            int y = from[i].first + k / 3 - 1, x = from[i].second + k % 3 - 1;
            left |= !m[y][x];
            if (m[y][x] == '.' || (m[y][x] == '@' && paint == '*'))
                m[y][x] = paint, to.emplace_back(y, x);
        }
    return left;
}

int main() {
    int w, h;
    scanf("%d", &w);
    while (scanf("%d %d", &w, &h) > 0) {
        Cells burnt, me;
        for (int x = 0; x <= w; x++) m[h + 1][x] = 0;
        for (int y = 1; y <= h; y++) {
            scanf("%s", m[y] + 1);
            for (int x = 1; x <= w; x++)
                if (m[y][x] == '*' || m[y][x] == '@')
                    (m[y][x] == '*' ? burnt : me).emplace_back(y, x);
        }
        int second = 1;
        for (Cells next; !me.empty(); second++, me.swap(next), next.clear())
            if (expand(burnt, burnt, '*'), expand(me, next, '@')) break;
        me.empty() ? puts("IMPOSSIBLE") : printf("%d\n", second);
    }
}
