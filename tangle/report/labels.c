// Do not edit. Tangled from chapters 14

/* Words for objects and edges. They state facts, and guess no names. */
#include "report/escape.h"
#include "report/report.h"

#include <ctype.h>
#include <inttypes.h>

constexpr int NAME_MAX_BYTES = 48;

void write_label(char *words, const GcHeap *heap, Value value, uint32_t id) {
    Kind kind = kind_of(value);
    const char *name = nullptr;
    if (kind == KIND_INSTANCE)
        name = instance_class(heap, value)->name;
    else if (kind == KIND_CLASS)
        name = class_of(value)->name;
    else if (kind == KIND_CLOSURE)
        name = function_of(value)->name;
    else if (kind == KIND_BOUND)
        name = function_of(bound_of(value)->method)->name;
    snprintf(words, WORDS_MAX, "%s%s%.*s%s#%" PRIu32,
             kind == KIND_BOUND ? "BoundMethod" : kind_name(kind),
             name ? "(" : "", NAME_MAX_BYTES, name ? name : "", name ? ")" : "",
             id);
    words[0] = (char)toupper(words[0]);
}

/* Copies the start of the text, showing unprintable bytes as \xNN. */
static void write_printable(char *words, Text text) {
    size_t length = 0, i = 0;
    while (i < text.length && length < NAME_MAX_BYTES) {
        unsigned char c = (unsigned char)text.bytes[i];
        size_t size = c < ' ' || c == 0x7F
                          ? 0
                          : character_length(text.bytes + i, text.length - i);
        memcpy(words + length, text.bytes + i, size);
        length +=
            size ? size : (size_t)snprintf(words + length, 5, "\\x%02x", c);
        i += size ? size : 1;
    }
    snprintf(words + length, 4, "%s", i < text.length ? "..." : "");
}

void write_relation(char *words, const Relation *relation) {
    Value which = relation->which;
    char detail[NAME_MAX_BYTES + 8] = "";
    if (is_string(which))
        write_printable(detail, string_text(&which));
    else if (is_integer(which))
        snprintf(detail, sizeof detail, "%" PRId64, integer_of(which));
    else if (which != NOTHING)
        snprintf(detail, sizeof detail, "%s",
                 which == TRUE_VALUE ? "true" : "false");
    const char *quote =
        is_string(which) && strcmp(relation->what, "key") == 0 ? "\"" : "";
    snprintf(words, WORDS_MAX, "%s%s%s%s%s", relation->what,
             which == NOTHING ? "" : " ", quote, detail, quote);
}
