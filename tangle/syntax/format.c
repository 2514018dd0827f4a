// Do not edit. Tangled from chapters D

/* An error as people read it. */
#include "syntax/source.h"

#include <stdio.h>

/* Appends to the text, as far as there is room. */
[[gnu::format(printf, 3, 4)]]
static void append(char *text, size_t size, const char *format, ...) {
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, size - length, format, arguments);
    va_end(arguments);
}

static void append_excerpt(const GcError *error, char *text, size_t size) {
    append(text, size, "  %s\n  ", error->excerpt);
    for (size_t i = 0; i < error->caret; i++)
        if ((error->excerpt[i] & 0xC0) != 0x80)
            append(text, size, error->excerpt[i] == '\t' ? "\t" : " ");
    append(text, size, "^\n");
}

static void append_backtrace(const GcError *error, char *text, size_t size) {
    for (size_t i = 0; i < error->depth && i < GC_BACKTRACE_MAX; i++)
        append(text, size, "  in %s (%s:%u)\n", error->calls[i].function,
               error->calls[i].file, error->calls[i].line);
    if (error->depth > GC_BACKTRACE_MAX)
        append(text, size, "  and at least %zu more\n",
               error->depth - GC_BACKTRACE_MAX);
}

void gc_error_format(const GcError *error, char *text, size_t size) {
    if (size == 0)
        return;
    text[0] = '\0';
    if (error->line > 0)
        append(text, size, "%s:%u:%u: ", error->file, error->line,
               error->column);
    append(text, size, "error: %s\n", error->message);
    if (error->excerpt[0] != '\0')
        append_excerpt(error, text, size);
    append_backtrace(error, text, size);
}
