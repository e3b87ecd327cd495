#include "reference/kit/walkers.h"

void reference_leetcode_63(Naive *naive) {
    Sheet obstacles = naive_read(naive);
    long routes = naive_count_routes(naive, obstacles, naive_avoids_obstacles, 0);
    fprintf(naive->out, "%ld\n", obstacles[0][0] ? 0 : routes);
}
