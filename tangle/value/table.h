// Do not edit. Tangled from chapters 9 21 C

/* Tables from keys to values, in insertion order; and hashes, which wrap one.
 * A key is an integer, a boolean or a string. A table owns both sides. */
#ifndef VALUE_TABLE_H
#define VALUE_TABLE_H

#include "value/integer.h"
#include "value/string.h"

typedef struct Entry {
    Value key, value; /* both NOTHING once deleted */
} Entry;

typedef struct Table {
    Entry *entries; /* `capacity` of them, and then the groups */
    uint32_t count, used, capacity; /* `used` includes deleted entries */
    uint32_t groups; /* a power of two, or 0 */
} Table;

typedef struct Hash {
    GcObject header;
    Table table;
    Entry near[]; /* a flat hash's entries, until it grows */
} Hash;

/* Retains whatever it stores. Returns false if memory ran out. */
bool table_set(GcHeap *heap, Table *table, Value key, Value value);
void table_delete(GcHeap *heap, Table *table, Value key);
void table_trace(GcHeap *heap, const Table *table, GcVisit *visit);

/* Releases everything in a table that no object traces. */
void table_clear(GcHeap *heap, Table *table);

Hash *hash_new(GcHeap *heap, size_t capacity);
void hash_trace(GcHeap *heap, GcObject *object, GcVisit *visit);
void hash_finalize(GcHeap *heap, GcObject *object);

GC_INLINE Table *table_of(Value hash) {
    return &((Hash *)object_of(hash))->table;
}

bool boxes_equal(Value a, Value b);

/* Monkey's ==. Only two boxes can be equal without having the same bits. */
GC_INLINE bool values_equal(Value a, Value b) {
    return a == b || (is_reference(a | b) &&
                      object_of(a)->type <= KIND_INTEGER && boxes_equal(a, b));
}

GC_INLINE bool is_key(Value value) {
    if (is_reference(value))
        return object_of(value)->type <= KIND_INTEGER;
    return (value & 7) != 6 || value == TRUE_VALUE || value == FALSE_VALUE;
}

/* Whether the key is where the hint says. If so, sets *slot to its value. */
GC_INLINE bool is_hinted(const Table *table, Value key, uint32_t hint,
                         Value **slot) {
    if (GC_UNLIKELY(hint >= table->used) ||
        GC_UNLIKELY(table->entries[hint].key != key))
        return false;
    *slot = &table->entries[hint].value;
    return true;
}

uint32_t box_hash(Value key);

GC_INLINE uint32_t key_hash(Value key) {
    if (!is_reference(key))
        return gc_scramble(key);
    const String *string = (String *)object_of(key);
    bool known = string->header.type == KIND_STRING && string->hash != 0;
    return known ? string->hash : box_hash(key);
}

/* The key's value, still owned by the table; or nullptr. */
Value *table_find(const Table *table, Value key);

/* Where to read hash[key] from; or nullptr, if they are no hash and key. If
 * the key is there, sets *found_at to the position of its entry. */
const Value *hash_slot(Value hash, Value key, uint32_t *found_at);

#endif
