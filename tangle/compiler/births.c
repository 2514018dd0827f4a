// Do not edit. Tangled from chapters 21

/* Leaving a variable's first value on the stack, to be the variable. */
#include "compiler/inlining.h"

static void number_labels(Instruction *first) {
    uint32_t count = 0;
    for (Instruction *i = first; i; i = i->next)
        if (i->op == OP_LABEL)
            i->number = ++count;
}

void place_births(Compiler *c, uint32_t arity) {
    Scope *scope = c->scope;
    uint32_t *moved =
        compiler_alloc(c, &scope->arena, scope->slots * sizeof *moved);
    uint32_t born = 0, passed = 0, awaited = 0; /* the last two are labels */
    number_labels(scope->head.next);
    scope->slots = 1 + arity;
    for (Instruction *i = scope->head.next; i; i = i->next) {
        i->depth += born;
        if (i->op == OP_LABEL)
            passed = i->number;
        if (is_jump(i) && i->target->number > awaited)
            awaited = i->target->number;
        if (!names_a_slot(i) || i->number <= arity)
            continue;
        if (i->number >= ON_STACK) {
            i->number += born;
        } else if (moved[i->number]) {
            i->number = moved[i->number];
        } else if (i->op == OP_SET_LOCAL && passed >= awaited) {
            moved[i->number] = ON_STACK + born++;
            i->op = OP_NOTHING;
        } else {
            i->number = moved[i->number] = scope->slots++;
        }
    }
    scope->max_depth += born;
}
