// Do not edit. Tangled from chapters 9 12 21

#include "value/string.h"

/* A boxed string with room for `capacity` bytes, beginning with `text`. */
GC_INLINE String *string_box(GcHeap *heap, Text text, size_t capacity) {
    String *string =
        gc_new_object(heap, KIND_STRING, offsetof(String, bytes) + capacity);
    if (string) {
        string->length = text.length;
        string->hash = 0;
        string->home = 0;
        memcpy(string->bytes, text.bytes, text.length);
    }
    return string;
}

Value string_new(GcHeap *heap, Text text) {
    if (text.length > SHORT_STRING_MAX)
        return value_of(string_box(heap, text, text.length));
    Value bytes = 0;
    for (size_t i = text.length; i-- > 0;)
        bytes = (bytes | (unsigned char)text.bytes[i]) * 256;
    return bytes | short_string_tag(text.length);
}

int string_compare(Value a, Value b) {
    if (is_short_string(a) && is_short_string(b)) {
        Value differences = (a ^ b) / 256 * 256;
        unsigned shift = differences ? 8 * gc_lowest_byte(differences) : 0;
        return (int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF);
    }
    Text x = string_text(&a), y = string_text(&b);
    int order =
        memcmp(x.bytes, y.bytes, x.length < y.length ? x.length : y.length);
    return order ? order : (x.length > y.length) - (x.length < y.length);
}

/* Copies a text of at least `half` bytes, unless it has over twice as many. */
GC_INLINE bool copy_in_two(char *to, Text text, size_t half) {
    if (text.length > 2 * half)
        return false;
    size_t last = text.length - half;
    memcpy(to, text.bytes, half);
    memcpy(to + last, text.bytes + last, half);
    return true;
}

/* There must be room for the tail, and for a whole word if that is stored. */
GC_INLINE Value extend(String *string, Value tail) {
    Text text = string_text(&tail);
    char *end = string->bytes + string->length;
    string->length += text.length;
    string->hash = 0;
    if (is_short_string(tail)) {
        uint64_t bytes = tail >> 8;
        memcpy(end, &bytes, sizeof bytes);
        return gc_word(string);
    }
    if (copy_in_two(end, text, 8) || copy_in_two(end, text, 16))
        return gc_word(string);
    memcpy(end, text.bytes, text.length);
    return gc_word(string);
}

GC_INLINE Value join(GcHeap *heap, const Value *pieces, size_t count,
                     bool disposable) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++)
        length += string_text(&pieces[i]).length;
    if (length <= SHORT_STRING_MAX) {
        Value bytes = 0;
        while (count-- > 0)
            bytes = bytes << (pieces[count] & 0xF8) | pieces[count] >> 8;
        return bytes * 256 | short_string_tag(length);
    }
    size_t room = length;
    if (is_short_string(pieces[count - 1]))
        room += sizeof(Value) - string_text(&pieces[count - 1]).length;
    String *joined = nullptr;
    if (disposable &&
        offsetof(String, bytes) + room <= gc_block_size(object_of(pieces[0]))) {
        joined = (String *)object_of(retain(pieces[0]));
    } else {
        joined = string_box(heap, (Text){"", 0},
                            disposable ? room + length / 2 : room);
        if (!joined)
            return NOTHING;
        extend(joined, pieces[0]);
    }
    for (size_t i = 1; i < count; i++)
        extend(joined, pieces[i]);
    return gc_word(joined);
}

Value string_join(GcHeap *heap, Value a, Value b, bool disposable) {
    return join(heap, (Value[]){a, b}, 2, disposable);
}

Value string_join_all(GcHeap *heap, const Value *pieces, size_t count,
                      bool disposable) {
    return join(heap, pieces, count, disposable);
}
