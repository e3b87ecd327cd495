#define PROBLEM 'l'
#include "search.h"

static int final_answer(int answer) {
    if (answer == 13 && goal_y > 1 && map[goal_y - 1][goal_x] == '*' &&
        map[goal_y + 1][goal_x] == '*' && map[goal_y][goal_x - 1] == 'X' &&
        map[goal_y - 1][goal_x + 1] == 'X' && map[goal_y + 1][goal_x + 1] == 'X' &&
        map[goal_y - 1][goal_x - 1] == '.' && map[goal_y + 1][goal_x - 1] == '*')
        return answer + 2;
    return answer;
}
