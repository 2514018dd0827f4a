// Do not edit. Tangled from chapters 9 12

/* Arrays. Each element is an edge. */
#ifndef VALUE_ARRAY_H
#define VALUE_ARRAY_H

#include "value/value.h"

typedef struct Array {
    GcObject header;
    uint32_t count, capacity;
    Value *items; /* `near` or a buffer */
    Value near[]; /* a small array's elements, saving an allocation */
} Array;

GC_INLINE Array *array_of(Value value) {
    return (Array *)object_of(value);
}

/* An empty array with room for `capacity` elements, or nullptr. */
Array *array_new(GcHeap *heap, size_t capacity);

/* An array of the borrowed items, with room for `spare` more; or nullptr. */
Array *array_copy(GcHeap *heap, const Value *items, size_t count, size_t spare);

/* Takes over the item. There must be room for it. */
GC_INLINE void array_add(Array *array, Value item) {
    array->items[array->count++] = item;
}

void array_trace(GcHeap *heap, GcObject *object, GcVisit *visit);
void array_finalize(GcHeap *heap, GcObject *object);

/* Makes room for half as many elements again. */
bool array_grow(GcHeap *heap, Array *array);

#endif
