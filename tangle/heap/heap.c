// Do not edit. Tangled from chapters 2 3 4 6 7 8 15 18 20

/* Making and destroying heaps, and asking about them. */
#include "heap/internal.h"

#include <stdlib.h>

GcHeap *gc_heap_new(void) {
    GcHeap *heap = calloc(1, sizeof *heap);
    if (!heap)
        return nullptr;
    gc_list_init(&heap->live);
    gc_list_init(&heap->suspects);
    gc_plan(heap);
    heap->limit = SIZE_MAX;
    gc_list_init(&heap->guards);
    for (int i = 0; i < GC_SIZE_CLASSES; i++) {
        heap->current[i] = &heap->no_slab;
        gc_list_init(&heap->roomy[i]);
    }
    gc_list_init(&heap->crowded);
    gc_list_init(&heap->spare[0]);
    gc_list_init(&heap->spare[1]);
    gc_list_init(&heap->old);
    return heap;
}

size_t gc_heap_free(GcHeap *heap) {
    while (gc_collect(heap) > 0)
        continue;
    gc_buffer_free(heap, heap->types);
    gc_buffer_free(heap, heap->buckets);
    size_t leaked = heap->bytes;
    gc_empty_quarantine(heap);
    gc_unmap_all(heap);
    free(heap);
    return leaked;
}

GcTypeId gc_type_new(GcHeap *heap, const GcType *type) {
    if (heap->phase != GC_IDLE)
        return 0; /* a finalizer is running, and the table must not move */
    assert(!type->count_only || (!type->trace && !type->finalize));
    GcTypeId id = heap->type_count + 1;
    if (id > GC_MAX_TYPES)
        return 0;
    if (id >= heap->type_capacity) {
        uint32_t capacity = id < 16 ? 16 : 2 * id;
        GcTypeEntry *types =
            gc_buffer_resize(heap, heap->types, capacity * sizeof *types);
        if (!types)
            return 0;
        heap->types = types;
        heap->type_capacity = capacity;
    }
    heap->types[id] =
        (GcTypeEntry){.type = *type, .header = {.ref_count = 1, .type = id}};
    if (type->count_only)
        heap->types[id].header.flags = GC_COUNT_ONLY;
    heap->types[id].plain = !type->count_only && !type->holder && !type->trace;
    heap->types[id].simple = heap->types[id].plain && !type->finalize;
    return heap->type_count = id;
}

GcStats gc_stats(const GcHeap *heap) {
    GcStats stats = {
        .bytes = heap->bytes, .footprint = heap->footprint, .peak = heap->peak};
    stats.threshold = heap->threshold;
    stats.collections = heap->collections;
    return stats;
}

size_t gc_type_live(const GcHeap *heap, GcTypeId type) {
    return heap->types[type].live;
}

void gc_observe(GcHeap *heap, GcObserver *observer, void *data) {
    heap->observer = observer;
    heap->observer_data = data;
}
