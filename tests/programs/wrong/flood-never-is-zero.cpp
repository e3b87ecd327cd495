#include <iostream>
#include <map>
#include <queue>
using namespace std;
using Place = pair<int, int>;

map<Place, char> ground;
map<Place, int> flooded, walked;

void search(char from, map<Place, int> &minute) {
    queue<Place> q;
    for (auto [place, kind] : ground)
        if (kind == from) q.push(place), minute[place] = 0;
    for (; !q.empty(); q.pop())
        for (int i = 0; i < 4; i++) {
            Place p = q.front();
            (i & 1 ? p.first : p.second) += (i & 2) - 1;
            if (!ground.count(p) || minute.count(p) || ground[p] == 'X') continue;
            if (from == '*' && ground[p] == 'D') continue;
            if (from == 'S' && ground[p] != 'D' && flooded[p] <= minute[q.front()] + 1) continue;
            minute[p] = minute[q.front()] + 1;
            q.push(p);
        }
}

int main() {
    int r, c;
    Place den;
    cin >> r >> c;
    for (int i = 0; i < r * c; i++) {
        cin >> ground[{i / c, i % c}];
        if (ground[{i / c, i % c}] == 'D') den = {i / c, i % c};
    }
    search('*', flooded);
    search('S', walked);
    cout << (walked.count(den) ? to_string(walked[den]) : "KAKTUS") << '\n';
}
