// Do not edit. Tangled from chapters 2 8 18 19

/* Buffers: blocks that are counted. */
#include "heap/internal.h"

bool gc_charge(GcHeap *heap, size_t size) {
    heap->hit_limit =
        size > heap->limit || heap->footprint > heap->limit - size;
    if (heap->hit_limit)
        return false;
    heap->footprint += size;
    if (heap->footprint > heap->peak)
        heap->peak = heap->footprint;
    return true;
}

void *gc_buffer_alloc(GcHeap *heap, size_t size) {
    gc_trigger(heap, size);
    if (heap->failures_due > 0) {
        if (heap->allocations_allowed == 0) {
            heap->failures_due--;
            heap->hit_limit = false;
            return nullptr;
        }
        heap->allocations_allowed--;
    }
    void *block = gc_block_alloc(heap, size);
    if (!block) {
        gc_collect(heap);
        gc_empty_quarantine(heap);
        block = gc_block_alloc(heap, size);
    }
    if (!block && heap->record_count > 0) {
        gc_collect_under_pressure(heap);
        gc_empty_quarantine(heap);
        block = gc_block_alloc(heap, size);
    }
    if (block)
        heap->bytes += gc_block_size(block);
    return block;
}

void *gc_buffer_resize(GcHeap *heap, void *buffer, size_t size) {
    void *resized = gc_buffer_alloc(heap, size);
    if (resized && buffer) {
        size_t old_size = gc_block_size(buffer);
        memcpy(resized, buffer, old_size < size ? old_size : size);
        gc_buffer_free(heap, buffer);
    }
    return resized;
}

void gc_buffer_free(GcHeap *heap, void *buffer) {
    if (buffer)
        gc_give_back(heap, buffer);
}
