#include "reference/kit/walkers.h"

void reference_cses_1638(Naive *naive) {
    Sheet traps = naive_where(naive, naive_read(naive), '*');
    long routes = naive_count_routes(naive, traps, naive_avoids_obstacles, 1000000007);
    fprintf(naive->out, "%ld\n", traps[0][0] ? 0 : routes);
}
