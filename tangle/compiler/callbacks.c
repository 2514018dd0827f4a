// Do not edit. Tangled from chapters 21

/* Copying a function literal into the inlined function that calls it. */
#include "compiler/inlining.h"

static bool is_straight(const Instruction *i) {
    return !is_jump(i) && !is_call(i) && i->op != OP_LABEL &&
           i->op != OP_RETURN;
}

/* Whether the callee only calls this parameter. If so, notes where. */
static bool is_only_called(const Callee *callee, uint32_t slot, uint32_t arity,
                           Callback *callback) {
    if (count_in_body(callee, OP_GET_LOCAL, slot) != 1 ||
        count_in_body(callee, OP_SET_LOCAL, slot) != 0)
        return false;
    const Instruction *i = callee->body;
    while (i->op != OP_GET_LOCAL || i->number != slot)
        i++;
    callback->read = (uint32_t)(i - callee->body);
    uint32_t above = 0;
    for (i++; is_straight(i) && pops_of(i) <= above; i++)
        above += op_info[i->op].pushes - pops_of(i);
    callback->call = (uint32_t)(i - callee->body);
    return i->op == OP_CALL && i->number == above && above == arity;
}

/* Takes out the instructions after `last`, which make a closure. */
static Variable *unmake_closure(Compiler *c, Instruction *last) {
    Scope *scope = c->scope;
    Variable *captures = compiler_alloc(c, &scope->arena,
                                        scope->tail->number * sizeof *captures);
    Variable *next = captures;
    for (const Instruction *i = last->next; i != scope->tail; i = i->next)
        *next++ =
            i->op == OP_SHARE_CELL
                ? (Variable){OP_GET_LOCAL, OP_SET_LOCAL, i->number, NOTHING}
                : (Variable){OP_GET_CAPTURE, OP_SET_CAPTURE, i->number,
                             NOTHING};
    last->next = nullptr;
    scope->tail = last;
    scope->depth--;
    return captures;
}

bool pass_callback(Compiler *c, Copy *copy, uint32_t slot,
                   const Ast *argument) {
    Callback found = {.next = copy->callbacks, .literal.node = argument};
    if (argument->kind != AST_FUNCTION ||
        !is_only_called(copy->callee, slot, argument->count, &found))
        return false;
    Callback *callback = compiler_alloc(c, &c->arena, sizeof *callback);
    *callback = found;
    c->literal = &callback->literal;
    Instruction *last = c->scope->tail;
    compile_expression(c, argument);
    copy->slots[slot] = top_of_stack(c);
    if (callback->literal.body) {
        callback->captures = unmake_closure(c, last);
        copy->slots[slot].get = OP_NOTHING;
        copy->callbacks = callback;
    }
    return true;
}

static Instruction *argument_in(Instruction *code, const Callback *callback,
                                uint32_t n) {
    Instruction *i = &code[callback->call];
    while (i->depth != code[callback->read].depth + n)
        i--;
    return i;
}

bool splice_callback(Compiler *c, const Copy *copy, Instruction *code,
                     const Instruction *call) {
    const Callback *callback = copy->callbacks;
    while (callback && &code[callback->call] != call)
        callback = callback->next;
    if (!callback)
        return false;
    const Callee *literal = &callback->literal;
    c->scope->depth = code[callback->read].depth;
    Copy inner = begin_copy(
        c, literal, (Origin){literal->function, call->span, call->origin}, 0);
    inner.captures = callback->captures;
    for (uint32_t n = 1; n <= call->number; n++) {
        Instruction *first = argument_in(code, callback, n);
        if (first + 1 == argument_in(code, callback, n + 1) &&
            (first->op == OP_GET_LOCAL || first->op == OP_CONSTANT) &&
            count_in_body(literal, OP_SET_LOCAL, n) == 0) {
            inner.slots[n] =
                (Variable){first->op, OP_NOTHING, first->number, first->value};
            first->op = OP_NOTHING;
        } else {
            c->scope->depth++;
            inner.slots[n] = top_of_stack(c);
        }
    }
    copy_body(c, &inner);
    return true;
}
