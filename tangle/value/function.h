// Do not edit. Tangled from chapters 11 12 13 21

/* Compiled functions. They are not heap objects: their program owns them. */
#ifndef VALUE_FUNCTION_H
#define VALUE_FUNCTION_H

#include "value/value.h"

typedef struct Function {
    struct Function *next; /* in its program */
    const char *name;
    const struct Position *positions; /* one for each instruction */
    /* If this constructor only fills in fields: for each slot, a constant that
     * is not a reference, or four times the number of the argument that goes
     * there. */
    const Value *plan;
    uint32_t plan_length;
    uint32_t arity;
    uint32_t locals; /* its variables, other than the parameters */
    uint32_t stack_size; /* the most it ever puts above its arguments */
    uint32_t length;
    uint32_t code[];
} Function;

typedef struct Closure {
    GcObject header;
    Function *function;
    uint32_t cell_count;
    Value cells[]; /* the variables that it captures */
} Closure;

GC_INLINE Closure *closure_of(Value value) {
    return (Closure *)object_of(value);
}

GC_INLINE Function *function_of(Value closure) {
    return closure_of(closure)->function;
}

static inline void closure_trace(GcHeap *heap, GcObject *object,
                                 GcVisit *visit) {
    const Closure *closure = (Closure *)object;
    for (uint32_t i = 0; i < closure->cell_count; i++)
        visit_value(heap, closure->cells[i], visit);
}

/* The home of a captured variable. */
typedef struct Cell {
    GcObject header;
    Value value;
} Cell;

GC_INLINE Value *inside(Value cell) {
    return &((Cell *)object_of(cell))->value;
}

#endif
