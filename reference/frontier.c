#include "reference/frontier.h"

#include "grid/memory.h"

void frontier_push(Frontier *frontier, Visit visit) {
    size_t place = frontier->count++;
    Visit *heap = frontier->visits =
        memory_reserve(frontier->visits, &frontier->capacity, frontier->count, sizeof visit);
    for (; place && heap[(place - 1) / 2].state.cost > visit.state.cost; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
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
        child += child + 1 < frontier->count && heap[child + 1].state.cost < heap[child].state.cost;
        if (heap[child].state.cost >= last.state.cost) break;

        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return cheapest;
}
