// Do not edit. Tangled from chapters 2 3 4 8 15 17 18 19 20

/* The life and death of objects by counting. */
#include "heap/internal.h"

GC_INLINE GcLink *drop_onto(GcHeap *heap, GcObject *child, GcLink *queue) {
    GC_CHECK(!child || gc_is_counted(child));
    if (!child || --child->ref_count > 0)
        return queue;
    if (GC_UNLIKELY(child->flags & (GC_COUNT_ONLY | GC_KEY))) {
        gc_enqueue(heap, child);
        return queue;
    }
    return gc_move_onto(queue, child);
}

GC_INLINE GcLink *drop_span(GcHeap *heap, GcSpan span, GcLink *queue) {
    for (size_t i = 0; i < span.count; i++)
        queue = drop_onto(heap, gc_word_object(span.words[i]), queue);
    return queue;
}

/* Frees a simple object, and then others from the queue while they are of its
 * type. Returns what is left of the queue. */
GC_INLINE GcLink *free_run(GcHeap *heap, GcTypeEntry *entry, GcLink *link,
                           GcLink *queue) {
    GcTypeId type = gc_object_at(link)->type;
    size_t words = entry->type.words, freed = 1;
    for (;; link = queue, queue = link->next, freed++) {
        GcObject *object = gc_object_at(link);
        GC_FETCH_AROUND(object);
        queue = drop_span(heap, (GcSpan){(GcWord *)(object + 1), words}, queue);
        gc_give_back(heap, link);
        if (!queue || gc_object_at(queue)->type != type)
            break;
    }
    entry->live -= freed;
    if (entry->type.owner)
        entry->type.owner->ref_count -= (uint32_t)(freed - 1);
    return drop_onto(heap, entry->type.owner, queue);
}

/* Frees a dead object that is on no list, and all that only it held. What is
 * not plain is left in the zero-count queue. */
GC_INLINE void free_plain(GcHeap *heap, GcLink *link) {
    GcTypeEntry *types = heap->types;
    for (GcLink *queue = nullptr;; link = queue, queue = link->next) {
        GcObject *object = gc_object_at(link);
        GcTypeEntry *entry = &types[object->type];
        if (GC_LIKELY(entry->simple)) {
            queue = free_run(heap, entry, link, queue);
            if (!queue)
                return;
            continue;
        }
        if (GC_LIKELY(entry->plain)) {
            GC_FETCH_AROUND(object);
            queue = drop_span(heap, gc_span_of(object, entry), queue);
            queue = drop_onto(heap, entry->type.owner, queue);
            gc_finalize(heap, object);
            gc_reclaim(heap, object, link);
        } else {
            link->next = heap->zero;
            heap->zero = link;
        }
        if (!queue)
            return;
    }
}

GC_INLINE bool may_skip_steps(const GcHeap *heap) {
    return !(GC_IS_CHECKED && heap->observer);
}

[[gnu::noinline]] static void free_at_once(GcHeap *heap, GcLink *link) {
    gc_list_remove(link);
    heap->phase = GC_DRAINING;
    free_plain(heap, link);
    heap->phase = GC_IDLE;
    if (GC_UNLIKELY(heap->zero || heap->cleared))
        gc_drain(heap);
}

[[gnu::noinline]] static void *alloc_any(GcHeap *heap, GcTypeId type,
                                         size_t size) {
    assert(type > 0 && type <= heap->type_count && size >= sizeof(GcObject));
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
    if (GC_LIKELY(type - 1 < heap->type_count && heap->types[type].plain) &&
        GC_LIKELY(size >= sizeof(GcObject) &&
                  size <= GC_FINE_MAX - sizeof(GcLink))) {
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
    if (object->flags & GC_COUNT_ONLY) {
        gc_reclaim(heap, object, object);
        return;
    }
    if (GC_LIKELY(heap->phase == GC_IDLE && !(object->flags & GC_KEY)) &&
        may_skip_steps(heap)) {
        free_at_once(heap, gc_link_of(object));
        return;
    }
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
        if (GC_LIKELY(heap->types[gc_object_at(link)->type].plain) &&
            may_skip_steps(heap)) {
            free_plain(heap, link);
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
