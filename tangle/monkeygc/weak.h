// Do not edit. Tangled from chapters 15 17 18 A

/* References that do not keep their targets alive, or do so on conditions.
 *
 * Each is a record that belongs to a holder and watches a key. The key is any
 * object that is not count-only. A function that makes a record returns false
 * if memory ran out. A holder's records go when it does. */
#ifndef MONKEYGC_WEAK_H
#define MONKEYGC_WEAK_H

#include "monkeygc/heap.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* In place of GcObject, the first member of every holder. */
typedef struct GcHolder {
    GcObject header;
    GcLink records;
    size_t count; /* of records, for anyone to read */
    GcLink *notices; /* the first of the notices that end `records` */
} GcHolder;

/* Adds a record that is removed when the key is freed. */
bool gc_weak(GcHeap *heap, GcHolder *holder, void *key);

/* The key of the holder's oldest record, borrowed; or nullptr if none. */
void *gc_key(const GcHolder *holder);

typedef enum GcRecordKind {
    GC_WEAK,
    GC_EPHEMERON,
    GC_TOKEN, /* waits for its key to be freed */
    GC_GUARD, /* its key and value are the guarded object */
    GC_NOTICE, /* a token or guard in the queue; it has no key */
    GC_SOFT, /* its key and value are the target */
} GcRecordKind;

/* What a tool may know about a record. */
typedef struct GcRecordView {
    GcRecordKind kind;
    GcObject *key; /* not counted */
    GcWord value; /* counted */
} GcRecordView;

/* Visits the object's records, oldest first. Most objects have none. */
typedef void GcRecordVisit(void *data, const GcRecordView *record);
void gc_each_record(void *object, GcRecordVisit *visit, void *data);

/* Adds a record that keeps the value only while both the holder and the key
 * are alive without its help. It dups the value. */
bool gc_ephemeron(GcHeap *heap, GcHolder *holder, void *key, GcWord value);

/* The value of the holder's oldest record, borrowed; or 0 if it has none. */
GcWord gc_value(const GcHolder *holder);

/* A holder as a map from keys, by identity, to values: each entry is an
 * ephemeron. gc_map_get's result is borrowed, and 0 if there is no entry. */
bool gc_map_set(GcHeap *heap, GcHolder *map, void *key, GcWord value);
GcWord gc_map_get(GcHeap *heap, const GcHolder *map, const void *key);
void gc_map_delete(GcHeap *heap, GcHolder *map, const void *key);

/* Holds the token, which is not 0, and queues it when the key is freed. */
bool gc_guard_token(GcHeap *heap, GcHolder *guardian, void *key, GcWord token);

/* Holds the object, and queues it, whole, when a full collection finds the
 * guardian alive and the object reachable only through guards. */
bool gc_guard(GcHeap *heap, GcHolder *guardian, void *object);

/* Takes the oldest notice off the queue and returns it, owned; or 0. */
GcWord gc_poll(GcHeap *heap, GcHolder *guardian);

/* Holds the object until an allocation would otherwise fail. Read it with
 * gc_key. */
bool gc_soft(GcHeap *heap, GcHolder *holder, void *object);

/* A full collection in which soft references keep nothing alive. */
size_t gc_collect_under_pressure(GcHeap *heap);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
