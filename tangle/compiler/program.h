// Do not edit. Tangled from chapters 11 21

/* From source to a program. */
#ifndef COMPILER_PROGRAM_H
#define COMPILER_PROGRAM_H

#include "syntax/source.h"
#include "value/function.h"
#include "value/room.h"
#include "value/table.h"

/* The instruction that ends before word `end` came from `span`. */
typedef struct Position {
    uint32_t end;
    Span span;
    const struct Origin *origin; /* nullptr unless it was inlined */
} Position;

typedef struct Program {
    struct Program *next;
    Arena arena; /* owns this struct, and all it points to but the constants */
    Source source;
    Table constants; /* owns each boxed literal and name, once */
    Function *functions; /* the top level first */
    Value *globals; /* the names that it adds, from slot `first_global` on */
    uint32_t first_global, global_count;
} Program;

/* The names that programs in one VM share. */
typedef struct Environment {
    Table predefined; /* from name to value */
    Table globals; /* from name to slot, counting from 1 */
    uint32_t global_count;
    bool metered; /* whether to emit CHARGE */
    bool plain; /* whether to leave instructions as they were first emitted */
    bool sealed; /* whether the next program is the last */
    bool has_code; /* whether it has been given a program before */
} Environment;

/* Where an inlined instruction was copied from, and for which call. */
typedef struct Origin {
    const Function *function;
    Span call;
    const struct Origin *outer; /* the call's own, if that was inlined too */
} Origin;

/* Adds the program's globals to the environment. On failure it returns nullptr,
 * fills in *error and leaves the environment as it was. */
Program *compile(GcHeap *heap, Environment *environment, const Source *source,
                 GcError *error);
void program_free(Program *program);

#endif
