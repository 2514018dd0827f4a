// Do not edit. Tangled from chapters 2 3 4 5 6 8 15 17 18 19 20 C

/* What a heap consists of, and what its own files may ask of one another. */
#ifndef HEAP_STATE_H
#define HEAP_STATE_H

#include "monkeygc/heap.h"
#include "heap/compiler.h"
#include "heap/list.h"
#include "monkeygc/weak.h"
#include "heap/slab.h"

typedef struct GcTypeEntry {
    GcType type;
    GcObject header; /* what each of its objects starts with */
    size_t live; /* objects of this type not yet freed */
    bool plain; /* a link, no records, and no edges to ask for */
    bool simple; /* plain, with declared words only and no finalizer */
    struct GcRow { /* where to find the words that `trace` goes through */
        uint8_t count_at; /* the offset of a uint32_t that counts the items */
        uint8_t width; /* words to an item; 0 if the type has no row */
        uint8_t items_at; /* the offset of the items */
        bool indirect; /* whether what lies there is only a pointer to them */
    } row;
} GcTypeEntry;

constexpr int GC_MAX_TYPES = 0xFFFFFF; /* what GcObject.type can hold */
constexpr int GC_POISON = 0xDD;
constexpr int GC_QUARANTINE = 256;

typedef enum GcPhase {
    GC_IDLE,
    GC_DRAINING, /* the zero-count queue is being emptied */
    GC_COLLECTING,
} GcPhase;

/* The bits of GcObject.flags. */
enum {
    GC_MARK = 1, /* the collection has passed it, and has not scanned it */
    GC_COUNT_ONLY = 2, /* it has no link and is on no list */
    GC_HOLDER = 4, /* it is a GcHolder */
    GC_KEY = 8, /* some record has watched it, and may still */
    GC_OLD = 16, /* it has been promoted */
    GC_BORDER = 32, /* phase 1 skipped an edge, not to its owner */
    GC_OWNER_SKIPPED = 64, /* phase 1 skipped the edge to its owner */
    GC_CLIENT = 128, /* the heap never looks at this one */
};

struct GcHeap {
    GcTypeEntry *types; /* indexed by GcTypeId */
    uint32_t type_count, type_capacity;
    size_t bytes, footprint, peak; /* as in GcStats */
    GcObserver *observer;
    void *observer_data;
    void *quarantine[GC_QUARANTINE]; /* a ring of freed blocks, when checked */
    unsigned quarantine_next;
    GcObject *tracing; /* whose edges are being visited, for the observer */
    GcLink live; /* objects that someone still holds */
    GcLink *zero; /* the zero-count queue, newest first, through `next` */
    GcPhase phase;
    GcInspect *inspect; /* gc_each_edge's arguments, while it runs */
    void *inspect_data;
    GcLink suspects; /* objects whose trial count is zero */
    GcPolicy policy;
    size_t threshold; /* collect before `bytes` would pass this */
    size_t collections;
    size_t limit; /* on the footprint */
    bool hit_limit;
    uint8_t ignored; /* the flags of objects that this collection leaves out */
    struct GcBucket *buckets;
    size_t bucket_count; /* 0 or a prime */
    size_t record_count;
    GcLink *cleared; /* removed records whose values are still to be released */
    GcLink guards; /* every record of kind GC_GUARD, through `in_bucket` */
    bool guards_are_strong, under_pressure; /* for the scan in progress */
    size_t allocations_allowed, failures_due;
    GcSlab *current[GC_SIZE_CLASSES]; /* what each size is allocated from */
    GcSlab no_slab; /* current until there is a real one; it has no free cell */
    GcLink roomy[GC_SIZE_CLASSES]; /* slabs with a good share of free cells */
    GcLink crowded; /* the other slabs in use */
    GcLink spare[2]; /* empty slabs: ordinary ones, and long ones */
    size_t spare_bytes;
    size_t fast_limit; /* up to this many bytes, no one need be consulted */
    GcLink *rescued; /* suspects waiting to be scanned, through `prev` */
    GcLink old; /* between collections, `live` has only the young objects */
    size_t young_threshold;
    unsigned rest; /* turns to miss after a fruitless young collection */
    unsigned rest_left;
    bool has_border; /* whether this collection has set GC_BORDER on anything */
};

/* Poisons a freed block and delays its reuse. nullptr only turns the ring. */
void gc_quarantine(GcHeap *heap, void *block);
void gc_empty_quarantine(GcHeap *heap);

/* Frees everything in the zero-count queue, and all that only it held. */
void gc_drain(GcHeap *heap);

/* Collects if it is time to, given that `size` more bytes are wanted. */
void gc_trigger(GcHeap *heap, size_t size);

/* Sets the threshold from what a full collection left. */
void gc_plan(GcHeap *heap);

/* Removes the records that watch a dying key; those that a dying holder has. */
void gc_clear_key(GcHeap *heap, GcObject *key);
void gc_clear_holder(GcHeap *heap, GcHolder *holder);

void gc_release_cleared(GcHeap *heap);

/* An empty slab whose first `size` bytes are paid for; or nullptr. */
GcSlab *gc_slab_acquire(GcHeap *heap, size_t size);
void gc_slab_release(GcHeap *heap, GcSlab *slab);

/* Charges for the slab's pages up to `size` bytes, if the limit allows. */
bool gc_touch(GcHeap *heap, GcSlab *slab, size_t size);

/* Returns about `wanted` bytes of spares to the system, but keeps `kept`. */
void gc_trim(GcHeap *heap, size_t wanted, size_t kept);
void gc_unmap_all(GcHeap *heap);

void gc_plan_young(GcHeap *heap);

/* Promotes the young objects, garbage or not. */
void gc_pass_young(GcHeap *heap);

#endif
