// Do not edit. Tangled from chapters 3

/* The checked build's defence against stale references. */
#include "heap/internal.h"

void gc_quarantine(GcHeap *heap, void *block) {
    void **place = &heap->quarantine[heap->quarantine_next++ % GC_QUARANTINE];
    if (*place) {
        GC_ALLOW(*place, gc_block_size(*place));
        gc_block_free(heap, *place);
    }
    *place = block;
    if (block) {
        memset(block, GC_POISON, gc_block_size(block));
        GC_FORBID(block, gc_block_size(block));
    }
}

void gc_empty_quarantine(GcHeap *heap) {
    for (int i = 0; GC_IS_CHECKED && i < GC_QUARANTINE; i++)
        gc_quarantine(heap, nullptr);
}
