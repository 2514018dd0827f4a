// Do not edit. Tangled from chapters C

/* Memory for scratch work: arrays that grow, and arenas. */
#ifndef VALUE_ROOM_H
#define VALUE_ROOM_H

#include "monkeygc/heap.h"

/* Makes the buffer `items` hold `needed` elements. False if memory ran out. */
#define MAKE_ROOM(heap, items, capacity, needed) \
    ((needed) <= (capacity) || \
     enlarge(heap, (void *)&(items), &(capacity), needed, sizeof *(items)))

bool enlarge(GcHeap *heap, void *items, size_t *capacity, size_t needed,
             size_t item_size);

/* Many small allocations that are freed together. */
typedef struct Arena {
    GcHeap *heap;
    struct Piece *newest;
    size_t used, size; /* of the newest piece */
} Arena;

/* Zeroed memory, or nullptr. */
void *arena_alloc(Arena *arena, size_t size);
void arena_free(Arena *arena);

#endif
