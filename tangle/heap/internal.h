// Do not edit. Tangled from chapters 2 3 4 8 13 15 20 C

/* The heap's hot paths: making, tracing and freeing one object. */
#ifndef HEAP_INTERNAL_H
#define HEAP_INTERNAL_H

#include "heap/state.h"

#include <assert.h>
#include <string.h>

/* Blocks are raw memory. Asking for one never starts a collection. */
void *gc_block_alloc(GcHeap *heap, size_t size);

GC_INLINE size_t gc_block_size(const void *block) {
    return gc_slab_of(block)->cell_size;
}

/* The slab must have a free cell. */
GC_INLINE void *gc_take_cell(GcSlab *slab) {
    void **cell = slab->free;
    GC_ALLOW(cell, slab->cell_size);
    slab->free = *cell;
    slab->used++;
    return cell;
}

void gc_slab_alarm(GcHeap *heap, GcSlab *slab);

GC_INLINE void gc_block_free(GcHeap *heap, void *block) {
    GcSlab *slab = gc_slab_of(block);
    *(void **)block = slab->free;
    slab->free = block;
    GC_FORBID(block, slab->cell_size);
    if (GC_UNLIKELY(--slab->used == slab->alarm))
        gc_slab_alarm(heap, slab);
}

/* A counted block, if one can be had without calling anything; or nullptr. */
GC_INLINE void *gc_ready_cell(GcHeap *heap, size_t size) {
    if (GC_UNLIKELY(size > GC_FINE_MAX) ||
        GC_UNLIKELY(heap->bytes + size > heap->fast_limit))
        return nullptr;
    GcSlab *slab = heap->current[(size + 7) / 8];
    if (GC_UNLIKELY(!slab->free))
        return nullptr;
    heap->bytes += gc_round_up(size, 8);
    return gc_take_cell(slab);
}

/* Adds to the footprint, or returns false if the heap may not grow so far. */
bool gc_charge(GcHeap *heap, size_t size);

/* gc_buffer_alloc and gc_buffer_free, for the hot paths. */
GC_INLINE void *gc_obtain(GcHeap *heap, size_t size) {
    void *cell = gc_ready_cell(heap, size);
    if (GC_LIKELY(cell))
        return cell;
    return gc_buffer_alloc(heap, size);
}

GC_INLINE void gc_give_back(GcHeap *heap, void *block) {
    heap->bytes -= gc_block_size(block);
    if (GC_IS_CHECKED) {
        gc_quarantine(heap, block);
        return;
    }
    gc_block_free(heap, block);
}

GC_INLINE void gc_notify(GcHeap *heap, GcEvent event, GcObject *from,
                         GcObject *object) {
    if (GC_UNLIKELY(heap->observer))
        heap->observer(heap->observer_data, event, from, object);
}

/* Only a checked build reports the events that are too frequent to pay for. */
GC_INLINE void gc_notify_step(GcHeap *heap, GcEvent event, GcObject *from,
                              GcObject *object) {
    if (GC_IS_CHECKED)
        gc_notify(heap, event, from, object);
}

/* Makes an object in the block, with `room` bytes in front of its header. */
GC_INLINE void *gc_object_in(GcHeap *heap, char *block, size_t room,
                             GcTypeId type) {
    GcTypeEntry *entry = &heap->types[type];
    GcObject *object = (GcObject *)(block + room);
    *object = entry->header;
    entry->live++;
    if (room)
        gc_list_append(&heap->live, gc_link_of(object));
    if (entry->type.owner)
        entry->type.owner->ref_count++;
    return object;
}

/* gc_alloc without the zeroing: fill the object in before allocating again. */
GC_INLINE void *gc_new_object(GcHeap *heap, GcTypeId type, size_t size) {
    size_t room = heap->types[type].type.count_only ? 0 : sizeof(GcLink);
    char *block = gc_obtain(heap, room + size);
    return GC_LIKELY(block) ? gc_object_in(heap, block, room, type) : nullptr;
}

/* Deals with an object whose count has reached zero. */
void gc_dispose(GcHeap *heap, GcObject *object);

GC_INLINE void gc_finalize(GcHeap *heap, GcObject *object) {
    const GcType *type = &heap->types[object->type].type;
    if (type->finalize)
        type->finalize(heap, object);
}

/* Frees the block that the object lies in. */
GC_INLINE void gc_reclaim(GcHeap *heap, GcObject *object, void *block) {
    gc_notify_step(heap, GC_FREED, nullptr, object);
    heap->types[object->type].live--;
    gc_give_back(heap, block);
}

/* False for an object that is freed, or is about to be. */
static inline bool gc_is_counted(const GcObject *object) {
    return object->ref_count != 0 &&
           object->ref_count != GC_POISON * 0x01010101U;
}

GC_INLINE void gc_trace_words(GcHeap *heap, const GcWord *words, size_t count,
                              GcVisit *visit) {
    for (size_t i = 0; i < count; i++)
        if (gc_word_object(words[i]))
            visit(heap, gc_word_object(words[i]));
}

typedef struct GcSpan {
    const GcWord *words;
    size_t count;
} GcSpan;

GC_INLINE GcSpan gc_span_of(const GcObject *object, const GcTypeEntry *entry) {
    const struct GcRow *row = &entry->row;
    if (row->width > 0) {
        size_t count =
            *(const uint32_t *)((const char *)object + row->count_at);
        const void *items = (const char *)object + row->items_at;
        if (row->indirect)
            memcpy(&items, items, sizeof items);
        return (GcSpan){items, count * row->width};
    }
    return (GcSpan){(const GcWord *)(object + 1), entry->type.words};
}

GC_INLINE void gc_trace(GcHeap *heap, GcObject *object, GcVisit *visit) {
    const GcType *type = &heap->types[object->type].type;
    heap->tracing = object;
    GC_FETCH_AROUND(object);
    gc_trace_words(heap, (GcWord *)(object + 1), type->words, visit);
    if (type->owner)
        visit(heap, type->owner);
    const GcTypeEntry *entry = (const GcTypeEntry *)type;
    if (type->trace && entry->row.width > 0 && heap->phase != GC_IDLE) {
        GcSpan span = gc_span_of(object, entry);
        GC_FETCH_AROUND(span.words);
        gc_trace_words(heap, span.words, span.count, visit);
        return;
    }
    if (type->trace)
        type->trace(heap, object, visit);
}

/* Moves an object from its list to the front of a queue; returns the queue. */
GC_INLINE GcLink *gc_move_onto(GcLink *queue, GcObject *object) {
    GcLink *link = gc_link_of(object);
    gc_list_remove(link);
    link->next = queue;
    return link;
}

/* Moves an object whose count has reached zero to the zero-count queue. */
GC_INLINE void gc_enqueue(GcHeap *heap, GcObject *object) {
    if (object->flags & GC_COUNT_ONLY) {
        gc_reclaim(heap, object, object);
        return;
    }
    heap->zero = gc_move_onto(heap->zero, object);
    gc_notify_step(heap, GC_QUEUED, nullptr, object);
    if (GC_UNLIKELY(object->flags & GC_KEY))
        gc_clear_key(heap, object);
}

GC_INLINE_VISIT void gc_drop_edge(GcHeap *heap, GcObject *child) {
    GC_CHECK(gc_is_counted(child));
    child->ref_count--;
    gc_notify_step(heap, GC_EDGE_DROPPED, heap->tracing, child);
    if (child->ref_count == 0) {
        gc_enqueue(heap, child);
    }
}

/* Makes a dying object let go of all it owns. Its memory stays. */
GC_INLINE void gc_dismantle(GcHeap *heap, GcObject *object) {
    gc_trace(heap, object, gc_drop_edge);
    if (GC_UNLIKELY(object->flags & GC_HOLDER))
        gc_clear_holder(heap, (GcHolder *)object);
    gc_finalize(heap, object);
}

/* Changes an object's type to another with the same owner. */
static inline void gc_retype(GcHeap *heap, GcObject *object, GcTypeId type) {
    heap->types[object->type].live--;
    object->type = type;
    heap->types[type].live++;
}

/* A block is whole words, and for a few a loop beats calling memset. */
GC_INLINE GcObject *gc_zero_body(GcObject *object, size_t size) {
    if (size > GC_FINE_MAX)
        return (GcObject *)memset(object + 1, 0, size - sizeof *object) - 1;
    for (GcWord *word = (GcWord *)(object + 1);
         (char *)word < (char *)object + size; word++) {
        GC_DISGUISE(word);
        *word = 0;
    }
    return object;
}

/* gc_new_object for a type with links; nullptr if no cell is ready. */
GC_INLINE void *gc_ready_object(GcHeap *heap, GcTypeId type, size_t size) {
    char *block = gc_ready_cell(heap, sizeof(GcLink) + size);
    if (GC_LIKELY(block))
        return gc_object_in(heap, block, sizeof(GcLink), type);
    return nullptr;
}

/* A hash in which every bit depends on every bit of the word. */
GC_INLINE uint32_t gc_scramble(uint64_t word) {
    word = (word ^ word >> 32) * 0x9E3779B97F4A7C15U;
    return (uint32_t)((word ^ word >> 32) * 0x9E3779B97F4A7C15U >> 32);
}

#endif
