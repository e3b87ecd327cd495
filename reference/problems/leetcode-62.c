#include "reference/kit/walkers.h"

void reference_leetcode_62(Naive *naive) {
    Sheet obstacles = naive_blank(naive);
    fprintf(naive->out, "%ld\n", naive_count_routes(naive, obstacles, naive_avoids_obstacles, 0));
}
