#include <iostream>
#include <string>
#include <vector>
using namespace std;
const int NEVER = 1e9;

vector<int> times(const string &cells, int w, char origin, const vector<int> &deadline) {
    vector<int> t(cells.size(), NEVER), order;
    int n = cells.size();
    for (int p = 0; p < n; p++)
        if (cells[p] == origin) t[p] = 0, order.push_back(p);
    for (size_t i = 0; i < order.size(); i++) {
        int p = order[i];
        for (int q : {p - w, p + w, p % w ? p - 1 : -1, p % w < w - 1 ? p + 1 : -1})
            if (q >= 0 && q < n && cells[q] != '#' && t[q] == NEVER && t[p] + 1 <= deadline[q])
                t[q] = t[p] + 1, order.push_back(q);
    }
    return t;
}

int main() {
    int cases, w, h;
    for (cin >> cases; cases-- && cin >> w >> h;) {
        string cells, row;
        for (int y = 0; y < h && cin >> row; y++) cells += row;
        auto me = times(cells, w, '@', times(cells, w, '*', vector<int>(cells.size(), NEVER)));
        int best = NEVER;
        for (int p = 0; p < w * h; p++)
            if (p < w || p >= w * h - w || p % w == 0 || p % w == w - 1)
                best = min(best, me[p] + 1);
        cout << (best < NEVER ? to_string(best) : "IMPOSSIBLE") << "\n";
    }
}
