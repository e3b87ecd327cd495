/* A right search for PROBLEM ('l' flood, 'w' wallbreak, 'f' fire), in C or C++. The program that
 * includes it defines "final_answer", where its fault hides behind what the search saw. */
#include <stdio.h>

static char map[1002][1002];
static int hazard[1002][1002], walker[2][1002][1002], queue[2000001][3];
static int h, w, start_y, start_x, goal_y, goal_x, sources, walls;
static int longest_queue, narrow_escapes, late_arrivals;

static int final_answer(int answer);

static int search(int is_hazard) {
    int head = 0, tail = 0;
    for (int y = 1; y <= h; y++)
        for (int x = 1; x <= w; x++)
            if (is_hazard ? map[y][x] == '*' : y == start_y && x == start_x) {
                (is_hazard ? hazard : walker[0])[y][x] = 1;
                queue[tail][0] = y, queue[tail][1] = x, queue[tail++][2] = 0;
            }
    for (; head < tail; head++) {
        int from_y = queue[head][0], from_x = queue[head][1], spent = queue[head][2];
        int now = (is_hazard ? hazard : walker[spent])[from_y][from_x];
        if (!is_hazard && tail - head > longest_queue) longest_queue = tail - head;
        if (!is_hazard && from_y == goal_y && from_x == goal_x) return now - (PROBLEM == 'l');
        for (int way = 0; way < 4; way++) {
            int y = from_y + (way == 1) - (way == 0), x = from_x + (way == 3) - (way == 2);
            if (y < 1 || x < 1 || y > h || x > w) {
                if (PROBLEM == 'f' && !is_hazard) return now;
                continue;
            }
            int broken = spent + (map[y][x] == '1');
            if (broken > 1 || map[y][x] == '#' || map[y][x] == 'X') continue;
            int *time = &(is_hazard ? hazard : walker[broken])[y][x];
            if (*time || (is_hazard ? map[y][x] == 'D' : hazard[y][x] && hazard[y][x] <= now + 1))
                continue;
            if (!is_hazard && hazard[y][x] == now + 2) narrow_escapes++;
            if (!is_hazard && !broken && walker[1][y][x] && now - walker[1][y][x] >= 9)
                late_arrivals++;
            *time = now + 1;
            queue[tail][0] = y, queue[tail][1] = x, queue[tail++][2] = broken;
        }
    }
    return -1;
}

static void read_map(void) {
    scanf("%d %d", PROBLEM == 'f' ? &w : &h, PROBLEM == 'f' ? &h : &w);
    sources = walls = longest_queue = narrow_escapes = late_arrivals = 0;
    start_y = start_x = 1;
    goal_y = PROBLEM == 'w' ? h : 0, goal_x = w;
    for (int y = 1; y <= h; y++) {
        scanf("%1000s", map[y] + 1);
        for (int x = 1; x <= w; x++) {
            char cell = map[y][x];
            hazard[y][x] = walker[0][y][x] = walker[1][y][x] = 0;
            if (cell == 'S' || cell == '@') start_y = y, start_x = x;
            if (cell == 'D') goal_y = y, goal_x = x;
            if (cell == '*') sources++;
            if (cell == 'X' || cell == '#' || cell == '1') walls++;
        }
    }
}

int main(void) {
    int cases = 1;
    if (PROBLEM == 'f') scanf("%d", &cases);
    while (cases--) {
        read_map();
        search(1);
        int answer = final_answer(search(0));
        if (answer >= 0 || PROBLEM == 'w')
            printf("%d\n", answer);
        else
            puts(PROBLEM == 'l' ? "KAKTUS" : "IMPOSSIBLE");
    }
    return 0;
}
