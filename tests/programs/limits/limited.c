/* A solution to any of the three problems that is right but for one limit, which macros choose:
 *   PROBLEM   'l' flood, 'w' wallbreak or 'f' fire
 *   CAPACITY  of the queue of WHO, which is 'w' for the walker or 'h' for the hazard
 *   WHEN_FULL 'r' a ring that then looks empty, 'o' one that overwrites its oldest, 'd' it drops
 *   CORNER    0 to 3: that corner of WHO's full-size array is never initialized
 *   ORDER     of the four moves, such as "0123" */
#include <stdio.h>

#ifndef PROBLEM
#define PROBLEM 'f'
#endif
#ifndef WHO
#define WHO 'w'
#endif
#ifndef CAPACITY
#define CAPACITY ROOM
#endif
#ifndef WHEN_FULL
#define WHEN_FULL 'r'
#endif
#ifndef CORNER
#define CORNER -1
#endif
#ifndef ORDER
#define ORDER "0123"
#endif

enum { ROOM = 2000001, SIDE = PROBLEM == 'l' ? 50 : 1000, NEVER = 1 << 30 };
char map[1000][1001];
int hazard[2][1000][1000], walker[2][1000][1000], h, w;
struct Entry {
    short y, x, broken;
} queue[ROOM];
long head, tail, capacity;

void push(int y, int x, int broken) {
    if (WHEN_FULL == 'd' && tail - head == capacity) return;
    queue[tail++ % capacity] = (struct Entry){y, x, broken};
    if (WHEN_FULL == 'r' && tail - head == capacity) head = tail;
}

void begin(int who, int time[2][1000][1000]) {
    int corner = who == WHO ? CORNER : -1;
    head = tail = 0;
    capacity = who == WHO ? CAPACITY : ROOM;
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            int is_forgotten =
                corner >= 0 && y == corner / 2 * (SIDE - 1) && x == corner % 2 * (SIDE - 1);
            time[0][y][x] = time[1][y][x] = is_forgotten ? 0 : NEVER;
            if (who == 'h'       ? map[y][x] == '*'
                : PROBLEM == 'w' ? !y && !x
                                 : map[y][x] == 'S' || map[y][x] == '@')
                time[0][y][x] = 0, push(y, x, 0);
        }
}

int search(int who, int time[2][1000][1000]) {
    begin(who, time);
    while (head < tail) {
        struct Entry at = queue[head++ % capacity];
        int now = time[at.broken][at.y][at.x];
        if (who == 'w' &&
            (PROBLEM == 'w' ? at.y == h - 1 && at.x == w - 1 : map[at.y][at.x] == 'D'))
            return now + (PROBLEM == 'w');
        for (const char *way = ORDER; *way; way++) {
            int y = at.y + (*way == '1') - (*way == '0'), x = at.x + (*way == '3') - (*way == '2');
            if (y < 0 || x < 0 || y >= h || x >= w) {
                if (who == 'w' && PROBLEM == 'f') return now + 1;
                continue;
            }
            int broken = at.broken + (map[y][x] == '1');
            if (broken > 1 || map[y][x] == '#' || map[y][x] == 'X' || time[broken][y][x] != NEVER)
                continue;
            if (who == 'h' ? map[y][x] == 'D' : hazard[0][y][x] <= now + 1) continue;
            time[broken][y][x] = now + 1;
            push(y, x, broken);
        }
    }
    return -1;
}

int main(void) {
    int cases = 1;
    if (PROBLEM == 'f') scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", PROBLEM == 'f' ? &w : &h, PROBLEM == 'f' ? &h : &w);
        for (int y = 0; y < h; y++) scanf("%1000s", map[y]);
        search('h', hazard);
        int answer = search('w', walker);
        if (answer >= 0 || PROBLEM == 'w')
            printf("%d\n", answer);
        else
            puts(PROBLEM == 'l' ? "KAKTUS" : "IMPOSSIBLE");
    }
    return 0;
}
