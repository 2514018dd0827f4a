// Do not edit. Tangled from chapters 21

/* Finding the functions that a sealed program never replaces. */
#include "compiler/compiler.h"

void find_homes(Compiler *c) {
    const Instruction *first = c->scope->head.next;
    uint32_t *stores =
        compiler_alloc(c, &c->scope->arena,
                       (c->environment->global_count + 1) * sizeof *stores);
    for (const Instruction *i = first; i; i = i->next)
        if (i->op == OP_SET_LOCAL)
            stores[i->number]++;
    for (const Instruction *i = first; i && i->next; i = i->next)
        if (i->op == OP_CLOSURE && i->next->op == OP_SET_LOCAL &&
            stores[i->next->number] == 1 &&
            !table_find(&c->assigned, small(i->next->number)))
            i->function->home = i->next->number;
}
