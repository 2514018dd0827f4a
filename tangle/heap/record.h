// Do not edit. Tangled from chapters 15 17 18

/* Records, and the table that finds them from their keys. */
#ifndef HEAP_RECORD_H
#define HEAP_RECORD_H

#include "heap/internal.h"

typedef struct GcRecord {
    GcLink in_holder;
    GcLink in_bucket;
    GcHolder *holder;
    GcRecordView is;
    bool owed; /* its value's edge is subtracted, and not yet restored */
    struct GcRecord *next_entry; /* an ephemeron's chain, by holder and key */
} GcRecord;

/* The records of all the keys that hash alike. */
typedef struct GcBucket {
    GcLink records;
    GcRecord *entries;
} GcBucket;

static inline GcRecord *gc_record_in_holder(GcLink *link) {
    return (GcRecord *)link;
}

static inline GcRecord *gc_record_in_bucket(GcLink *link) {
    return (GcRecord *)(link - 1);
}

static inline GcBucket *gc_bucket_for(GcHeap *heap, GcWord address) {
    uint32_t words = (uint32_t)(address / 8);
    return &heap->buckets[words % (uint32_t)heap->bucket_count];
}

static inline GcLink *gc_bucket_of(GcHeap *heap, const GcObject *key) {
    return &gc_bucket_for(heap, gc_word(key))->records;
}

/* Returns nullptr if memory ran out. */
GcRecord *gc_record_new(GcHeap *heap, GcHolder *holder, GcRecordView is);

/* Takes the record from its holder and its key, and disposes of it. */
void gc_record_remove(GcHeap *heap, GcRecord *record);
void gc_record_unindex(GcHeap *heap, GcRecord *record);

static inline GcRecord **gc_entries_of(GcHeap *heap, const GcHolder *map,
                                       const void *key) {
    return &gc_bucket_for(heap, gc_word(key) + gc_word(map) * 0x10001)->entries;
}

/* Moves a token or a guard to the back of its guardian's queue. */
void gc_post_notice(GcHeap *heap, GcRecord *record);

#endif
