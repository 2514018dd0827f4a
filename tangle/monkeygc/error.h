// Do not edit. Tangled from chapters A D

/* What went wrong in a Monkey program, and where. An error owns no memory. */
#ifndef MONKEYGC_ERROR_H
#define MONKEYGC_ERROR_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

enum { GC_SOURCE_MAX = 64 * 1024 * 1024, GC_BACKTRACE_MAX = 8 };

typedef enum GcStage { GC_PARSING, GC_COMPILING, GC_RUNNING } GcStage;

typedef struct GcCall {
    char function[64], file[256];
    unsigned line;
} GcCall;

typedef struct GcError {
    GcStage stage;
    const char *kind; /* one word, such as "type" or "limit" */
    char message[256];
    char file[4096];
    size_t start, end; /* byte offsets in the source */
    unsigned line, column; /* from 1, in characters; 0 if there is no place */
    char excerpt[256]; /* the line, or the part of it around the error */
    size_t caret; /* the error's offset in the excerpt */
    /* How many functions were running, the program included. Beyond those in
     * `calls`, it leaves out any that the compiler inlined. */
    size_t depth;
    GcCall calls[GC_BACKTRACE_MAX]; /* the innermost of them */
} GcError;

/* Writes the position, message, source line, caret and backtrace, as snprintf
 * would. GC_ERROR_TEXT_MAX bytes are always enough. */
enum { GC_ERROR_TEXT_MAX = 16384 };
void gc_error_format(const GcError *error, char *text, size_t size);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
