// Do not edit. Tangled from chapters 8 19 20

/* Deciding when to collect. */
#include "heap/internal.h"

constexpr int THRESHOLD_FLOOR = 256 * 1024;

static void set_fast_limit(GcHeap *heap) {
    heap->fast_limit = heap->threshold;
    if (heap->fast_limit > heap->young_threshold)
        heap->fast_limit = heap->young_threshold;
    if (heap->policy == GC_MANUAL)
        heap->fast_limit = SIZE_MAX;
    if (heap->policy == GC_STRESS || heap->failures_due > 0)
        heap->fast_limit = 0;
}

void gc_trigger(GcHeap *heap, size_t size) {
    if (heap->policy == GC_MANUAL || heap->phase != GC_IDLE)
        return;
    if (heap->rest_left > 0 && heap->bytes + size > heap->young_threshold) {
        heap->rest_left--;
        gc_pass_young(heap);
    }
    if (heap->bytes + size > heap->young_threshold) {
        size_t found = gc_collect_young(heap);
        heap->rest_left = heap->rest = found ? 0 : (2 * heap->rest + 1) % 32;
    }
    if (heap->policy == GC_STRESS || heap->bytes + size > heap->threshold)
        gc_collect(heap);
}

void gc_set_policy(GcHeap *heap, GcPolicy policy) {
    heap->policy = policy;
    set_fast_limit(heap);
}

void gc_plan(GcHeap *heap) {
    heap->threshold = heap->bytes + heap->bytes / 2;
    if (heap->threshold < THRESHOLD_FLOOR)
        heap->threshold = THRESHOLD_FLOOR;
    gc_plan_young(heap);
}

void gc_set_limit(GcHeap *heap, size_t bytes) {
    heap->limit = bytes;
}

bool gc_hit_limit(const GcHeap *heap) {
    return heap->hit_limit;
}

size_t gc_fail_allocations(GcHeap *heap, size_t allowed, size_t count) {
    size_t unused = heap->failures_due;
    heap->allocations_allowed = allowed;
    heap->failures_due = count;
    set_fast_limit(heap);
    return unused;
}

void gc_plan_young(GcHeap *heap) {
    constexpr int YOUNG_BYTES = 32 * 1024;
    heap->young_threshold = heap->bytes + YOUNG_BYTES;
    set_fast_limit(heap);
}
