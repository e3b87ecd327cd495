#include <cstdio>
#include <vector>

char land[50][51];
int height, width;

struct Spot {
    int y, x;
};

bool grow(std::vector<Spot> &spots, char as) {
    std::vector<Spot> grown;
    for (Spot s : spots)
        for (Spot t : {Spot{s.y - 1, s.x}, {s.y + 1, s.x}, {s.y, s.x - 1}, {s.y, s.x + 1}}) {
            char there = land[t.y][t.x];
            if (t.y < 0 || t.x < 0 || t.y >= height || t.x >= width) continue;
            if (there == 'D' && as == 'S') return true;
            if (there == '.') land[t.y][t.x] = as, grown.push_back(t);
        }
    spots.swap(grown);
    return false;
}

int main() {
    std::vector<Spot> wet, dry;
    scanf("%d%d", &height, &width);
    for (int y = 0; y < height; y++) {
        scanf("%s", land[y]);
        for (int x = 0; x < width; x++)
            if (land[y][x] == '*' || land[y][x] == 'S')
                (land[y][x] == 'S' ? dry : wet).push_back({y, x});
    }
    for (int minute = 1; !dry.empty(); minute++)
        if (grow(wet, '*'), grow(dry, 'S')) return printf("%d\n", minute), 0;
    puts("KAKTUS");
}
