// Do not edit. Tangled from chapters 9 12 13 15 17 18 20

/* Monkey's values, each in one 64-bit word:
 *
 *   ...1  an integer of 63 bits       .010  a string of up to 7 bytes
 *   ..00  a counted reference         .110  null, a boolean or a builtin
 *
 * A value that fits in the word is never put on the heap. A function that
 * returns a Value returns it owned, or returns NOTHING if memory ran out. */
#ifndef VALUE_VALUE_H
#define VALUE_VALUE_H

#include "heap/internal.h"

typedef GcWord Value;

constexpr Value NULL_VALUE = 0x06;
constexpr Value FALSE_VALUE = 0x0E;
constexpr Value TRUE_VALUE = 0x16;
constexpr Value NOTHING = 0x1E; /* an empty slot or a failure; never a value */
constexpr Value BUILTIN_TAG = 0x26; /* its number is above this byte */
/* A kind that lives on the heap is also its objects' GcTypeId. */
typedef enum Kind {
    KIND_STRING = 1,
    KIND_INTEGER,
    KIND_ARRAY, /* the first kind that Monkey calls an object */
    KIND_HASH,
    KIND_CLOSURE,
    KIND_CELL,
    KIND_CLASS,
    KIND_BOUND,
    KIND_WEAK,
    KIND_EPHEMERON,
    KIND_WEAKMAP,
    KIND_GUARDIAN,
    KIND_SOFT,
    KIND_INSTANCE, /* this GcTypeId and all above it */
    KIND_NULL,
    KIND_BOOLEAN,
    KIND_BUILTIN,
} Kind;

GC_INLINE bool is_reference(Value value) {
    return (value & 3) == 0;
}

GC_INLINE GcObject *object_of(Value value) {
    return (GcObject *)(uintptr_t)value;
}

/* The value for a new object, which is nullptr if memory ran out. */
GC_INLINE Value value_of(const void *object) {
    return object ? gc_word(object) : NOTHING;
}

GC_INLINE bool has_type(Value value, GcTypeId type) {
    return GC_LIKELY(is_reference(value)) &&
           GC_LIKELY(object_of(value)->type == type);
}

GC_INLINE Value boolean(bool truth) {
    return truth ? TRUE_VALUE : FALSE_VALUE;
}

GC_INLINE bool is_truthy(Value value) {
    return (value | 8) != FALSE_VALUE; /* null differs from false in bit 3 */
}

GC_INLINE Value retain(Value value) {
    if (is_reference(value)) {
        GC_CHECK(gc_is_counted(object_of(value)));
        object_of(value)->ref_count++;
    }
    return value;
}

GC_INLINE void release(GcHeap *heap, Value value) {
    if (is_reference(value)) {
        GC_CHECK(gc_is_counted(object_of(value)));
        if (GC_UNLIKELY(--object_of(value)->ref_count == 0))
            gc_dispose(heap, object_of(value));
    }
}

/* Moves an owned value into a slot, and releases what was there. */
GC_INLINE void replace(GcHeap *heap, Value *slot, Value value) {
    Value old = *slot;
    *slot = value;
    release(heap, old);
}

GC_INLINE void visit_value(GcHeap *heap, Value value, GcVisit *visit) {
    if (is_reference(value))
        visit(heap, object_of(value));
}

/* Registers Monkey's types with a heap that has no others yet. */
bool values_open(GcHeap *heap);

Kind kind_of(Value value);
const char *kind_name(Kind kind);

/* Whether Monkey counts the kind as an object. */
bool is_object_kind(Kind kind);

GC_INLINE GcHolder *holder_of(Value value) {
    return (GcHolder *)object_of(value);
}

void declare_rows(GcHeap *heap);

#endif
