// Do not edit. Tangled from chapters 21

/* Copying a function's instructions to the place where it is called. */
#include "compiler/inlining.h"

void number_stack_slots(Compiler *c) {
    uint32_t first = c->scope->enclosing ? c->scope->slots
                                         : c->environment->global_count + 1;
    for (Instruction *i = c->scope->head.next; i; i = i->next)
        if (names_a_slot(i) && i->number >= ON_STACK)
            i->number = i->number - ON_STACK + first;
}

static void leave(Compiler *c, uint32_t owned, Instruction *end, Span span) {
    Instruction *last = c->scope->tail;
    if (last->op == OP_CONSTANT) {
        last->op = OP_NOTHING;
        for (uint32_t i = 0; i < owned; i++)
            place(c, new_instruction(c, OP_POP));
        place(c, new_instruction(c, OP_CONSTANT));
        c->scope->tail->value = last->value;
    } else if (owned > 0) {
        place(c, new_instruction(c, OP_LEAVE));
        c->scope->tail->number = owned;
    }
    emit_jump(c, OP_JUMP, end, span);
}

static const Origin *within(Compiler *c, const Origin *inner,
                            const Origin *outer) {
    if (!inner)
        return outer;
    Origin *link = compiler_alloc(c, &c->program->arena, sizeof *link);
    *link =
        (Origin){inner->function, inner->call, within(c, inner->outer, outer)};
    return link;
}

Copy begin_copy(Compiler *c, const Callee *callee, Origin origin,
                uint32_t owned) {
    size_t slots = 1 + callee->function->arity + callee->function->locals;
    return (Copy){
        .callee = callee,
        .origin = within(c, &origin, nullptr),
        .floor = c->scope->depth - owned,
        .slots = compiler_alloc(c, &c->scope->arena, slots * sizeof(Variable))};
}

static void translate(const Copy *copy, Instruction *i, uint32_t base) {
    const Variable *variable = nullptr;
    if (names_a_slot(i) && i->number >= ON_STACK)
        i->number += base;
    else if (names_a_slot(i))
        variable = &copy->slots[i->number];
    if (i->op == OP_GET_CAPTURE || i->op == OP_SET_CAPTURE)
        variable = &copy->captures[i->number];
    if (!variable)
        return;
    i->op = op_info[i->op].pushes ? variable->get : variable->set;
    i->number = variable->number;
    i->value = variable->value;
}

void copy_body(Compiler *c, const Copy *copy) {
    const Callee *callee = copy->callee;
    for (uint32_t i = 1; i <= callee->function->locals; i++) {
        emit_value(c, OP_CONSTANT, NULL_VALUE, copy->origin->call);
        copy->slots[callee->function->arity + i] = top_of_stack(c);
    }
    uint32_t base = c->scope->depth;
    size_t size = callee->length * sizeof *callee->body;
    Instruction *code = compiler_alloc(c, &c->scope->arena, size);
    Instruction *end = new_instruction(c, OP_LABEL);
    memcpy(code, callee->body, size);
    for (Instruction *i = code; i < code + callee->length; i++) {
        i->origin = within(c, i->origin, copy->origin);
        i->depth += base;
        if (is_jump(i))
            i->target = &code[i->number];
        translate(copy, i, base);
        if (splice_callback(c, copy, code, i))
            continue;
        if (i->op == OP_RETURN)
            leave(c, i->depth - 1 - copy->floor, end, i->span);
        else
            place(c, i);
    }
    place(c, end);
    c->copied += callee->length;
    if (c->scope->max_depth < base + callee->function->stack_size)
        c->scope->max_depth = base + callee->function->stack_size;
    c->scope->depth = copy->floor + 1;
}
