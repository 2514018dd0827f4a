// Do not edit. Tangled from chapters 21

/* Keeping a small function's instructions, so that they can be copied. */
#include "compiler/inlining.h"

constexpr int BODY_MAX = 120; /* instructions in a function that is inlined */

static bool can_be_copied(const Compiler *c, const Instruction *i) {
    if (i->op == OP_CALL_KNOWN && i->value == gc_word(c->scope->callee))
        return false;
    return is_call(i) ? c->is_unwatched
                      : i->op != OP_CLOSURE && i->op != OP_CHARGE;
}

void prepare_inlining(Compiler *c, const Syntax *syntax) {
    c->is_unwatched =
        !program_mentions(c, "refcount") && !program_mentions(c, "live");
    for (const Ast *name = syntax->assigned; name; name = name->next)
        compiler_set(c, &c->assigned_names, name_of(c, name), TRUE_VALUE);
}

void keep_body(Compiler *c, Callee *callee) {
    uint32_t length = 0;
    for (Instruction *i = c->scope->head.next; i; i = i->next, length++) {
        if (length == BODY_MAX || c->kept > ALLOWANCE || !can_be_copied(c, i))
            return;
        if (i->op == OP_LABEL)
            i->number = length;
    }
    c->kept += length;
    callee->body = compiler_alloc(c, &c->arena, length * sizeof *callee->body);
    for (const Instruction *i = c->scope->head.next; i; i = i->next) {
        Instruction *copy = &callee->body[callee->length++];
        *copy = *i;
        if (is_jump(i))
            copy->number = i->target->number;
        callee->calls |= is_call(i);
    }
}

uint32_t count_in_body(const Callee *callee, Op op, uint32_t number) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < callee->length; i++)
        count += callee->body[i].op == op && callee->body[i].number == number;
    return count;
}
