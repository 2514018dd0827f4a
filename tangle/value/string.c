// Do not edit. Tangled from chapters 9 12 21

#include "value/string.h"

/* A boxed string with room for `capacity` bytes, beginning with `text`. */
GC_INLINE String *string_box(GcHeap *heap, Text text, size_t capacity) {
    String *string =
        gc_new_object(heap, KIND_STRING, offsetof(String, bytes) + capacity);
    if (string) {
        string->length = text.length;
        string->hash = 0;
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

/* There must be room for a whole word, however short the tail is. */
GC_INLINE Value add_short(String *string, Value tail) {
    uint64_t bytes = tail >> 8;
    memcpy(string->bytes + string->length, &bytes, sizeof bytes);
    string->length += string_text(&tail).length;
    string->hash = 0;
    return value_of(string);
}

[[gnu::noinline]] static Value join_in_a_box(GcHeap *heap, Value a, Value b,
                                             bool disposable) {
    if (is_short_string(a) && is_short_string(b)) {
        String *box =
            string_box(heap, (Text){"", 0}, string_text(&a).length + sizeof b);
        if (!box)
            return NOTHING;
        add_short(box, a);
        return add_short(box, b);
    }
    Text left = string_text(&a), right = string_text(&b);
    size_t length = left.length + right.length;
    String *joined = nullptr;
    if (disposable &&
        offsetof(String, bytes) + length <= gc_block_size(object_of(a)))
        joined = (String *)object_of(retain(a));
    else
        joined =
            string_box(heap, left, disposable ? length + length / 2 : length);
    if (!joined)
        return NOTHING;
    memcpy(joined->bytes + left.length, right.bytes, right.length);
    joined->length = length;
    joined->hash = 0;
    return value_of(joined);
}

Value string_join(GcHeap *heap, Value a, Value b, bool disposable) {
    size_t left = string_text(&a).length,
           length = left + string_text(&b).length;
    if (length <= SHORT_STRING_MAX)
        return ((a >> 8) | (b >> 8) << (8 * left)) * 256 |
               short_string_tag(length);
    if (is_short_string(b) && disposable &&
        offsetof(String, bytes) + left + sizeof b <=
            gc_block_size(object_of(a)))
        return retain(add_short((String *)object_of(a), b));
    return join_in_a_box(heap, a, b, disposable);
}
