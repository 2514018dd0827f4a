// Do not edit. Tangled from chapters 21

/* What the parts of the inliner share. */
#ifndef COMPILER_INLINING_H
#define COMPILER_INLINING_H

#include "compiler/compiler.h"

constexpr int ALLOWANCE = 50000; /* instructions kept or copied, in all */
constexpr int ON_STACK = 1 << 30; /* plus a depth, until slots are numbered */

typedef struct Copy {
    const Callee *callee;
    const Origin *origin;
    uint32_t floor; /* the depth of the stack, under all that the call owns */
    Variable *slots; /* what stands for each of the callee's */
    struct Callback *callbacks; /* the literals that it was passed */
    const Variable *captures; /* if it is a copy of such a literal */
} Copy;

uint32_t count_in_body(const Callee *callee, Op op, uint32_t number);

static inline Variable top_of_stack(const Compiler *c) {
    return (Variable){OP_GET_LOCAL, OP_SET_LOCAL,
                      ON_STACK + c->scope->depth - 1, NOTHING};
}

static inline bool names_a_slot(const Instruction *i) {
    return i->op == OP_GET_LOCAL || i->op == OP_SET_LOCAL ||
           (i->op >= OP_MAKE_CELL && i->op <= OP_SHARE_CELL);
}

/* `owned` values of the call are on the stack already. */
Copy begin_copy(Compiler *c, const Callee *callee, Origin origin,
                uint32_t owned);
void copy_body(Compiler *c, const Copy *copy);

typedef struct Callback {
    struct Callback *next;
    Callee literal;
    Variable *captures;
    uint32_t read, call; /* two indexes into the body that calls it */
} Callback;

/* These return false, having done nothing, if they have no callback in hand. */
bool pass_callback(Compiler *c, Copy *copy, uint32_t slot, const Ast *argument);
bool splice_callback(Compiler *c, const Copy *copy, Instruction *code,
                     const Instruction *call);

#endif
