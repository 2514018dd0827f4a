// Do not edit. Tangled from chapters 10

/* Source text, places in it, and errors at those places. */
#ifndef SYNTAX_SOURCE_H
#define SYNTAX_SOURCE_H

#include "monkeygc/error.h"
#include "value/string.h"

#include <setjmp.h>
#include <stdarg.h>

typedef struct Source {
    const char *name;
    const char *text;
    size_t length;
} Source;

/* Byte offsets: the first, and one past the last. */
typedef struct Span {
    uint32_t start, end;
} Span;

static inline Text span_text(const Source *source, Span span) {
    return (Text){source->text + span.start, span.end - span.start};
}

/* Fill in what went wrong, and where. None of these allocates. */
void error_describe(GcError *error, const char *kind, const char *format,
                    va_list arguments);
void error_out_of_memory(GcError *error, const GcHeap *heap);
void error_locate(GcError *error, const Source *source, Span span);

unsigned line_at(const Source *source, uint32_t offset);

/* Where the parser and the compiler jump to on an error. */
typedef struct Escape {
    jmp_buf target;
    const Source *source;
    GcHeap *heap;
    GcError *error;
} Escape;

[[gnu::format(printf, 4, 5)]] [[noreturn]] void
reject(Escape *escape, Span span, const char *kind, const char *format, ...);
[[noreturn]] void reject_for_memory(Escape *escape, Span span);

static inline uint32_t bom_length(const Source *source) {
    return source->length >= 3 && !memcmp(source->text, "\xEF\xBB\xBF", 3) ? 3
                                                                           : 0;
}

#endif
