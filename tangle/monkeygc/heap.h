// Do not edit. Tangled from chapters 2 3 4 5 6 7 8 9 13 14 15 19 20 A

/* A reference-counted heap that collects its own cycles.
 *
 * The invariant: an object's ref_count is the number of references to it, and
 * each of those has one owner. A function that returns an owned reference
 * says so; every argument is borrowed unless its comment says otherwise.
 * A heap belongs to one thread at a time. Heaps share nothing. */
#ifndef MONKEYGC_HEAP_H
#define MONKEYGC_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct GcHeap GcHeap;

/* The first member of every object. Only the heap writes to it. */
typedef struct GcObject {
    uint32_t ref_count;
    unsigned flags : 8;
    unsigned type : 24;
} GcObject;

/* Called for each reference that an object holds. */
typedef void GcVisit(GcHeap *heap, GcObject *child);

/* What the heap must know about a kind of object. Zero is every default. */
typedef struct GcType {
    /* Runs once, just before the object's memory is reclaimed. It may allocate
     * and free, but must not dup the object or use the object's edges. */
    void (*finalize)(GcHeap *heap, GcObject *object);
    /* Calls `visit` once for each reference that the object owns, and does
     * nothing else. The heap releases those references when the object dies,
     * before it calls `finalize`. */
    void (*trace)(GcHeap *heap, GcObject *object, GcVisit *visit);
    /* The objects hold nothing and need no finalizer, so collections skip them.
     * No other field of the type may be set. */
    bool count_only;
    /* The object's header is followed by this many GcWords, and each that is a
     * reference is an edge. `trace` must not visit them too. */
    uint32_t words;
    /* Every object of the type holds a reference to this one. The type does
     * not. */
    GcObject *owner;
    /* The objects begin with a GcHolder, and have no `words`. */
    bool holder;
} GcType;

/* A type's number in one heap. The first is 1. */
typedef uint32_t GcTypeId;

typedef struct GcStats {
    size_t bytes; /* in objects and buffers now */
    size_t footprint; /* held from the system now */
    size_t peak; /* the largest footprint so far */
    size_t threshold; /* the size that brings on the next full collection */
    size_t collections; /* full ones so far */
} GcStats;

typedef enum GcEvent {
    GC_RELEASED, /* gc_free lowered the object's count */
    GC_FREED, /* the object's memory is about to be reclaimed */
    GC_DUPLICATED, /* gc_dup raised the object's count */
    GC_EDGE_DROPPED, /* a dying object released an edge */
    GC_QUEUED, /* the object joined the zero-count queue */
    GC_COLLECTION_BEGINS,
    GC_COLLECTION_ENDS,
    GC_SUBTRACTED, /* phase 1 took an edge out of the object's count */
    GC_SUSPECTED, /* the object's trial count reached zero */
    GC_SUBTRACTION_ENDS,
    GC_RESTORED, /* phase 2 put an edge back */
    GC_RESCUED, /* that edge was a suspect's first; always reported */
    GC_SCAN_ENDS, /* the suspects that remain are garbage */
    GC_ZOMBIE, /* it is finalized, but other garbage still points at it */
    GC_CLEARED, /* the record in `from` of this dying key was removed */
} GcEvent;

/* An observer may read the heap but must not change it. For an event on an
 * edge, `from` holds `object`; otherwise `from` is nullptr. */
typedef void GcObserver(void *data, GcEvent event, GcObject *from,
                        GcObject *object);

/* A place in one of the heap's lists. */
typedef struct GcLink {
    struct GcLink *prev, *next;
} GcLink;

typedef enum GcPolicy {
    GC_AUTOMATIC, /* collect as the heap grows; the default */
    GC_MANUAL, /* only when asked, or when an allocation would fail */
    GC_STRESS, /* before every allocation, to flush out bugs */
} GcPolicy;

/* Either a reference, or a tagged datum with one of its low two bits set.
 * Zero is no reference at all. */
typedef uint64_t GcWord;

static inline GcWord gc_word(const void *object) {
    return (GcWord)(uintptr_t)object;
}

/* The object that the word refers to, or nullptr. */
static inline GcObject *gc_word_object(GcWord word) {
    return (GcObject *)(uintptr_t)(word & 3 ? 0 : word);
}

/* An empty heap, or nullptr if there is no memory for one. */
GcHeap *gc_heap_new(void);

/* Frees the heap. Returns the bytes that were still held: 0 unless the
 * program leaked. Leaked objects are not finalized. */
size_t gc_heap_free(GcHeap *heap);

/* Registers a copy of the type. Returns 0 if there is no room. */
GcTypeId gc_type_new(GcHeap *heap, const GcType *type);

/* An owned, zeroed object of `size` bytes including its header, aligned to 8
 * bytes; or nullptr if there is no room. */
void *gc_alloc(GcHeap *heap, GcTypeId type, size_t size);

/* Gives up one owned reference. nullptr is allowed. */
void gc_free(GcHeap *heap, void *object);

/* The number of references to the object. */
uint32_t gc_count(const void *object);

/* Like malloc, realloc and free, for memory that an object owns outright.
 * The bytes count towards the heap's size. A failed resize changes nothing. */
void *gc_buffer_alloc(GcHeap *heap, size_t size);
void *gc_buffer_resize(GcHeap *heap, void *buffer, size_t size);
void gc_buffer_free(GcHeap *heap, void *buffer);

GcStats gc_stats(const GcHeap *heap);

/* How many objects of the type have not been freed. */
size_t gc_type_live(const GcHeap *heap, GcTypeId type);

/* Sets the observer, or with nullptr removes it. */
void gc_observe(GcHeap *heap, GcObserver *observer, void *data);

/* Returns a new owned reference to the object. Returns nullptr for nullptr, and
 * for an object that already has 2^31 references. */
void *gc_dup(GcHeap *heap, void *object);

/* Calls `visit` for each edge out of the object. It must change nothing. */
typedef void GcInspect(void *data, GcObject *object);
void gc_each_edge(GcHeap *heap, void *object, GcInspect *visit, void *data);

/* Frees every object that no outside reference can reach, and returns how
 * many it found. Does nothing when called from a finalizer. */
size_t gc_collect(GcHeap *heap);

void gc_set_policy(GcHeap *heap, GcPolicy policy);

/* Makes allocation fail rather than take the footprint past `bytes`. */
void gc_set_limit(GcHeap *heap, size_t bytes);

/* Whether an allocation that just failed met the limit, not the system's. */
bool gc_hit_limit(const GcHeap *heap);

/* Calls `visit` for each object that is not count-only. */
void gc_each_object(GcHeap *heap, GcInspect *visit, void *data);

/* Recomputes the counts and checks the heap's lists. Returns nullptr, or what
 * is wrong. `roots` are all the references from outside the heap; if it is
 * nullptr, a count may be higher than its edges. Slow; uses malloc. */
const char *gc_check(GcHeap *heap, void *const *roots, size_t root_count);

/* For tests: after `allowed` more allocations, makes the next `count` fail.
 * Returns how many of the failures that were last asked for never happened. */
size_t gc_fail_allocations(GcHeap *heap, size_t allowed, size_t count);

/* Like gc_collect, but looks only at objects made since the last collection. */
size_t gc_collect_young(GcHeap *heap);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
