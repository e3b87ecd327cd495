#include "reference/frontier.h"

#include "grid/memory.h"

void frontier_push(Frontier *frontier, Visit visit) {
    size_t place = frontier->count++;
    frontier->visits =
        memory_reserve(frontier->visits, &frontier->capacity, frontier->count, sizeof visit);

    /* The new visit rises from the last place, past every parent that costs more. */
    Visit *heap = frontier->visits;
    while (place > 0) {
        size_t parent = (place - 1) / 2;
        if (heap[parent].state.cost <= visit.state.cost) break;

        heap[place] = heap[parent];
        place = parent;
    }
    heap[place] = visit;
}

Visit frontier_pop(Frontier *frontier) {
    Visit *heap = frontier->visits;
    Visit cheapest = heap[0];
    Visit last = heap[--frontier->count];

    /* The last visit sinks from the root to its place. */
    size_t place = 0;
    while (2 * place + 1 < frontier->count) {
        size_t child = 2 * place + 1;
        size_t right = child + 1;
        if (right < frontier->count && heap[right].state.cost < heap[child].state.cost)
            child = right;
        if (heap[child].state.cost >= last.state.cost) break;

        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return cheapest;
}
