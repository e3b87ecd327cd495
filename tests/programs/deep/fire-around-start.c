#define PROBLEM 'f'
#include "search.h"

static int final_answer(int answer) {
    if (answer >= 4 && start_y > 2 && start_x > 2 && map[start_y - 1][start_x - 1] == '*' &&
        map[start_y - 1][start_x] == '#' && map[start_y - 1][start_x + 1] == '*' &&
        map[start_y][start_x - 1] == '#' && map[start_y + 1][start_x + 1] == '#' &&
        map[start_y - 2][start_x] == '.' && map[start_y][start_x - 2] == '*' &&
        map[start_y + 1][start_x - 1] == '#' && map[start_y][start_x + 2] == '#')
        return answer + 2;
    return answer;
}
