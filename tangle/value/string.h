// Do not edit. Tangled from chapters 9 12 21

/* Immutable strings of bytes. */
#ifndef VALUE_STRING_H
#define VALUE_STRING_H

#include "value/value.h"

constexpr int SHORT_STRING_MAX = 7;

typedef struct String {
    GcObject header;
    size_t length;
    uint32_t hash; /* 0 until it is needed */
    uint32_t home; /* a hint, plus one */
    char bytes[];
} String;

/* Bytes that belong to someone else. */
typedef struct Text {
    const char *bytes;
    size_t length;
} Text;

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "short strings assume that a word's low byte comes first"
#endif

GC_INLINE bool is_short_string(Value value) {
    return (value & 7) == 2;
}

GC_INLINE bool is_string(Value value) {
    return is_short_string(value) || has_type(value, KIND_STRING);
}

/* A short string's first byte: its tag, and above that its length. */
GC_INLINE Value short_string_tag(size_t length) {
    return length * 8 + 2;
}

/* The bytes of a short string are in *string itself, so it must stay put. */
GC_INLINE Text string_text(const Value *string) {
    if (is_short_string(*string))
        return (Text){(const char *)string + 1, (*string & 0xFF) / 8};
    const String *boxed = (String *)object_of(*string);
    return (Text){boxed->bytes, boxed->length};
}

Value string_new(GcHeap *heap, Text text);

/* Negative, zero or positive, by the order of their bytes. */
int string_compare(Value a, Value b);

/* a + b. If no one else will see `a` again, the result may be `a` itself. */
Value string_join(GcHeap *heap, Value a, Value b, bool disposable);

/* The same for `count` strings, of which only the first can be disposable. */
Value string_join_all(GcHeap *heap, const Value *pieces, size_t count,
                      bool disposable);

#endif
