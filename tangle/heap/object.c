// Do not edit. Tangled from chapters 2 3 4 15 17 18 19 20

/* The life and death of objects by counting. */
#include "heap/internal.h"

[[gnu::noinline]] static void *alloc_any(GcHeap *heap, GcTypeId type,
                                         size_t size) {
    if (size > SIZE_MAX / 2)
        return nullptr;
    GcObject *object = gc_new_object(heap, type, size);
    if (!object)
        return nullptr;
    gc_zero_body(object, size);
    if (heap->types[type].type.holder) {
        GcHolder *holder = (GcHolder *)object;
        assert(size >= sizeof *holder);
        object->flags |= GC_HOLDER;
        gc_list_init(&holder->records);
        holder->notices = &holder->records;
    }
    return object;
}

void *gc_alloc(GcHeap *heap, GcTypeId type, size_t size) {
    assert(type > 0 && type <= heap->type_count && size >= sizeof(GcObject));
    if (GC_LIKELY(heap->types[type].plain) &&
        GC_LIKELY(size <= GC_FINE_MAX - sizeof(GcLink))) {
        GcObject *ready = gc_ready_object(heap, type, size);
        if (GC_LIKELY(ready))
            return gc_zero_body(ready, size);
    }
    return alloc_any(heap, type, size);
}

uint32_t gc_count(const void *object) {
    return ((const GcObject *)object)->ref_count;
}

void gc_free(GcHeap *heap, void *reference) {
    GcObject *object = reference;
    if (!object)
        return;
    GC_CHECK(gc_is_counted(object));
    object->ref_count--;
    gc_notify_step(heap, GC_RELEASED, nullptr, object);
    if (object->ref_count == 0)
        gc_dispose(heap, object);
}

void gc_dispose(GcHeap *heap, GcObject *object) {
    gc_enqueue(heap, object);
    if (heap->phase == GC_IDLE)
        gc_drain(heap);
}

void gc_drain(GcHeap *heap) {
    heap->phase = GC_DRAINING;
    for (;;) {
        if (GC_UNLIKELY(heap->cleared))
            gc_release_cleared(heap);
        GcLink *link = heap->zero;
        if (!link)
            break;
        heap->zero = link->next;
        GcTypeEntry *entry = &heap->types[gc_object_at(link)->type];
        if (GC_LIKELY(entry->plain) && !(GC_IS_CHECKED && heap->observer)) {
            gc_trace_declared(heap, gc_object_at(link), &entry->type,
                              gc_drop_edge);
            entry->live--;
            gc_give_back(heap, link);
            continue;
        }
        gc_dismantle(heap, gc_object_at(link));
        gc_reclaim(heap, gc_object_at(link), link);
    }
    heap->phase = GC_IDLE;
}

void *gc_dup(GcHeap *heap, void *reference) {
    GcObject *object = reference;
    if (!object)
        return nullptr;
    GC_CHECK(gc_is_counted(object));
    GC_CHECK(!(object->flags & GC_MARK)); /* garbage cannot be brought back */
    if (object->ref_count > INT32_MAX)
        return nullptr;
    object->ref_count++;
    gc_notify_step(heap, GC_DUPLICATED, nullptr, object);
    return object;
}
