// Do not edit. Tangled from chapters 2 20

/* Blocks: the raw memory under objects and buffers. */
#include "heap/internal.h"

constexpr int NO_ALARM = -1;

/* Rounds the size up to a cell size, and returns that size's class. */
static unsigned size_class(size_t *size) {
    size_t step = 8;
    unsigned before = 0; /* the classes with finer steps, less what they span */
    if (*size > GC_FINE_MAX)
        for (step = 64, before = 28; *size > 8 * step; step *= 2)
            before += 4;
    size_t steps = *size ? (*size + step - 1) / step : 1;
    *size = steps * step;
    return before + (unsigned)steps;
}

/* Cuts a cell, and all that fit after it in its last page; or is false. */
static bool carve(GcHeap *heap, GcSlab *slab) {
    size_t size = slab->cell_size;
    size_t end = gc_round_up(slab->carved + size, GC_PAGE);
    if (end > GC_SLAB || !gc_touch(heap, slab, end))
        return false;
    size_t cells = (end - slab->carved) / size;
    char *first = (char *)slab + slab->carved,
         *last = first + (cells - 1) * size;
    GC_ALLOW(first, cells * size);
    for (char *cell = first; cell < last; cell += size)
        *(void **)cell = cell + size;
    *(void **)last = nullptr;
    GC_FORBID(first, cells * size);
    slab->free = first;
    slab->carved += cells * size;
    return true;
}

/* Puts the current slab aside until an eighth of its cells are free. */
static void retire(GcHeap *heap, unsigned class) {
    GcSlab *slab = heap->current[class];
    heap->current[class] = &heap->no_slab;
    if (slab == &heap->no_slab)
        return;
    gc_list_append(&heap->crowded, &slab->link);
    slab->alarm = slab->used * 7 / 8;
    if (slab->used == 0)
        gc_slab_alarm(heap, slab);
}

void gc_slab_alarm(GcHeap *heap, GcSlab *slab) {
    if (slab->used > 0) {
        size_t size = slab->cell_size;
        gc_list_move(&heap->roomy[size_class(&size)], &slab->link);
        slab->alarm = 0;
    } else {
        gc_list_remove(&slab->link);
        gc_slab_release(heap, slab);
    }
}

static void *cell_alloc(GcHeap *heap, size_t size) {
    unsigned class = size_class(&size);
    GcSlab *slab = heap->current[class];
    if (slab->free || (slab != &heap->no_slab && carve(heap, slab)))
        return gc_take_cell(slab);
    retire(heap, class);
    if (gc_list_empty(&heap->roomy[class])) {
        slab = gc_slab_acquire(heap, sizeof *slab + size);
        if (!slab)
            return nullptr;
        slab->cell_size = size;
    } else {
        slab = (GcSlab *)heap->roomy[class].next;
        gc_list_remove(&slab->link);
    }
    slab->alarm = NO_ALARM;
    heap->current[class] = slab;
    return slab->free || carve(heap, slab) ? gc_take_cell(slab) : nullptr;
}

static void *large_alloc(GcHeap *heap, size_t size) {
    GcSlab *slab = size < SIZE_MAX / 2
                       ? gc_slab_acquire(heap, sizeof *slab + size)
                       : nullptr;
    if (!slab)
        return nullptr;
    slab->cell_size = gc_round_up(size, 8);
    slab->used = 1;
    gc_list_append(&heap->crowded, &slab->link);
    GC_ALLOW(slab + 1, slab->cell_size);
    return slab + 1;
}

void *gc_block_alloc(GcHeap *heap, size_t size) {
    void *(*alloc)(GcHeap *, size_t) =
        size <= GC_CELL_MAX ? cell_alloc : large_alloc;
    void *block = alloc(heap, size);
    if (block)
        return block;
    for (unsigned i = 0; i < GC_SIZE_CLASSES; i++)
        if (heap->current[i]->used == 0)
            retire(heap, i);
    gc_trim(heap, SIZE_MAX, 0);
    return alloc(heap, size);
}
