// Do not edit. Tangled from chapters D

#include "syntax/source.h"

#include <stdio.h>

void error_describe(GcError *error, const char *kind, const char *format,
                    va_list arguments) {
    error->kind = kind;
    vsnprintf(error->message, sizeof error->message, format, arguments);
}

void error_out_of_memory(GcError *error, const GcHeap *heap) {
    error->kind = "memory";
    snprintf(error->message, sizeof error->message,
             gc_hit_limit(heap) ? "out of memory: the heap limit is %zu bytes"
                                : "out of memory: the system refused more",
             heap->limit);
}

void reject(Escape *escape, Span span, const char *kind, const char *format,
            ...) {
    va_list arguments;
    va_start(arguments, format);
    error_describe(escape->error, kind, format, arguments);
    va_end(arguments);
    error_locate(escape->error, escape->source, span);
    longjmp(escape->target, 1);
}

void reject_for_memory(Escape *escape, Span span) {
    error_out_of_memory(escape->error, escape->heap);
    error_locate(escape->error, escape->source, span);
    longjmp(escape->target, 1);
}

static bool ends_line(char c) {
    return c == '\n' || c == '\r';
}

static bool continues_character(char c) {
    return (c & 0xC0) == 0x80;
}

unsigned line_at(const Source *source, uint32_t offset) {
    unsigned line = 1;
    for (uint32_t i = 0; i < offset; i++)
        line +=
            ends_line(source->text[i]) &&
            !(source->text[i] == '\n' && i > 0 && source->text[i - 1] == '\r');
    return line;
}

/* Copies up to REACH bytes of the line on each side of `at`. */
static void copy_excerpt(GcError *error, const Source *source, size_t line,
                         size_t at) {
    constexpr int REACH = 100;
    size_t first = at - line > REACH ? at - REACH : line, last = at;
    while (first < at && continues_character(source->text[first]))
        first++;
    while (last < source->length && !ends_line(source->text[last]) &&
           (last < at + REACH ||
            (last < at + REACH + 3 && continues_character(source->text[last]))))
        last++;
    for (size_t i = first; i < last; i++) {
        unsigned char c = (unsigned char)source->text[i];
        error->excerpt[i - first] = (char)(c < ' ' && c != '\t' ? '?' : c);
    }
    error->excerpt[last - first] = '\0';
    error->caret = at - first;
}

void error_locate(GcError *error, const Source *source, Span span) {
    snprintf(error->file, sizeof error->file, "%s", source->name);
    error->start = span.start;
    error->end = span.end;
    error->line = line_at(source, span.start);
    error->column = 1;
    size_t line = span.start;
    while (line > bom_length(source) && !ends_line(source->text[line - 1]))
        error->column += !continues_character(source->text[--line]);
    bool unreadable = strcmp(error->kind, "encoding") == 0;
    if (unreadable)
        error->excerpt[0] = '\0';
    else
        copy_excerpt(error, source, line, span.start);
}
