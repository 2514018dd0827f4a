// Do not edit. Tangled from chapters 21

/* Copying a small function's instructions to the place where it is called. */
#include "compiler/compiler.h"

constexpr int BODY_MAX = 48; /* instructions in a function that is inlined */
constexpr int ALLOWANCE = 50000; /* instructions kept or copied, in all */
constexpr int ON_STACK = 1 << 30; /* plus a depth, until slots are numbered */

static bool can_be_copied(const Instruction *i) {
    return !is_call(i) && i->op != OP_CLOSURE && !i->origin &&
           i->op != OP_CHARGE;
}

void keep_body(Compiler *c, Callee *callee) {
    uint32_t length = 0;
    for (Instruction *i = c->scope->head.next; i; i = i->next, length++) {
        if (length == BODY_MAX || c->kept > ALLOWANCE || !can_be_copied(i))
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
    }
}

static Variable top_of_stack(const Compiler *c) {
    return (Variable){OP_GET_LOCAL, OP_SET_LOCAL,
                      ON_STACK + c->scope->depth - 1, NOTHING};
}

void number_stack_slots(Compiler *c) {
    uint32_t first = c->scope->enclosing ? c->scope->slots
                                         : c->environment->global_count + 1;
    for (Instruction *i = c->scope->head.next; i; i = i->next) {
        bool is_local = i->op == OP_GET_LOCAL || i->op == OP_SET_LOCAL;
        if (is_local && i->number >= ON_STACK)
            i->number = i->number - ON_STACK + first;
    }
}

static bool body_has(const Callee *callee, Op op, uint32_t number) {
    for (uint32_t i = 0; i < callee->length; i++)
        if (callee->body[i].op == op && callee->body[i].number == number)
            return true;
    return false;
}

static bool is_simple(const Ast *node) {
    return node->kind <= AST_NAME;
}

/* How the body is to read `slot`, whose value is on top of the stack. */
static Variable pass(Compiler *c, const Callee *callee, uint32_t slot,
                     const Ast *argument, bool rest_are_simple) {
    bool is_steady =
        rest_are_simple || (slot == 0 && argument->token == TOKEN_THIS);
    if (!is_simple(argument) || !is_steady ||
        body_has(callee, OP_SET_LOCAL, slot))
        return top_of_stack(c);
    Variable variable = {.get = OP_CONSTANT, .value = c->scope->tail->value};
    if (argument->kind == AST_NAME && c->scope->tail->op != OP_CONSTANT)
        variable = resolve(c, argument);
    if (reads_global(c, variable.get) &&
        body_has(callee, OP_SET_GLOBAL, variable.number))
        return top_of_stack(c);
    emit(c, OP_POP, 0, argument->span);
    return variable;
}

static Variable *pass_all(Compiler *c, const Callee *callee, const Ast *call) {
    uint32_t count = 1 + call->count + callee->function->locals, slot = 1;
    Variable *slots =
        compiler_alloc(c, &c->scope->arena, count * sizeof *slots);
    uint32_t others = 0; /* arguments to come that are not simple */
    for (const Ast *item = call->right; item; item = item->next)
        others += !is_simple(item);
    if (callee->is_method)
        slots[0] = pass(c, callee, 0, call->left->left, others == 0);
    for (const Ast *item = call->right; item; item = item->next, slot++) {
        compile_expression(c, item);
        others -= !is_simple(item);
        slots[slot] = pass(c, callee, slot, item, others == 0);
    }
    for (; slot < count; slot++) {
        emit_value(c, OP_CONSTANT, NULL_VALUE, call->span);
        slots[slot] = top_of_stack(c);
    }
    return slots;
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

static void copy_body(Compiler *c, const Callee *callee, const Variable *slots,
                      uint32_t owned, const Origin *origin) {
    size_t size = callee->length * sizeof *callee->body;
    Instruction *copy = compiler_alloc(c, &c->scope->arena, size);
    Instruction *end = new_instruction(c, OP_LABEL);
    memcpy(copy, callee->body, size);
    for (Instruction *i = copy; i < copy + callee->length; i++) {
        i->origin = origin;
        if (is_jump(i))
            i->target = &copy[i->number];
        if (i->op == OP_GET_LOCAL || i->op == OP_SET_LOCAL) {
            Variable variable = slots[i->number];
            i->op = i->op == OP_GET_LOCAL ? variable.get : variable.set;
            i->number = variable.number;
            i->value = variable.value;
        }
        if (i->op == OP_RETURN)
            leave(c, owned, end, i->span);
        else
            place(c, i);
    }
    place(c, end);
}

bool compile_inline(Compiler *c, const Callee *callee, const Ast *call) {
    Scope *scope = c->scope;
    bool runs_once = !scope->enclosing && !scope->loop;
    if (!callee->body || runs_once || c->copied > ALLOWANCE)
        return false;
    c->copied += callee->length;
    uint32_t floor = scope->depth - callee->is_method;
    Origin *origin = compiler_alloc(c, &c->program->arena, sizeof *origin);
    *origin = (Origin){callee->function, call->span};
    if (compile_pick(c, callee, call, origin))
        return true;
    const Variable *slots = pass_all(c, callee, call);
    copy_body(c, callee, slots, scope->depth - floor, origin);
    if (scope->max_depth < scope->depth + callee->function->stack_size)
        scope->max_depth = scope->depth + callee->function->stack_size;
    scope->depth = floor + 1;
    return true;
}
