// Do not edit. Tangled from chapters 21

/* Compiling a call as its arguments and a copy of the callee's body. */
#include "compiler/inlining.h"

static bool is_simple(const Ast *node) {
    return node->kind <= AST_NAME;
}

static bool is_harmless(const Ast *node) {
    return is_simple(node) || node->kind == AST_FUNCTION;
}

/* How the body is to read `slot`, whose value is on top of the stack. */
static Variable pass(Compiler *c, const Callee *callee, uint32_t slot,
                     const Ast *argument, bool rest_are_harmless) {
    bool is_steady =
        rest_are_harmless || (slot == 0 && argument->token == TOKEN_THIS);
    if (!is_simple(argument) || !is_steady ||
        count_in_body(callee, OP_SET_LOCAL, slot) > 0)
        return top_of_stack(c);
    Variable variable = {.get = OP_CONSTANT, .value = c->scope->tail->value};
    if (argument->kind == AST_NAME && c->scope->tail->op != OP_CONSTANT) {
        variable = resolve(c, argument);
        if (reads_global(c, variable.get) &&
            count_in_body(callee, OP_SET_GLOBAL, variable.number) > 0)
            return top_of_stack(c);
        bool is_local = variable.get == OP_GET_LOCAL && c->scope->enclosing;
        if (callee->calls &&
            (!is_local || table_find(&c->assigned_names, name_of(c, argument))))
            return top_of_stack(c);
    }
    emit(c, OP_POP, 0, argument->span);
    return variable;
}

static void pass_all(Compiler *c, Copy *copy, const Ast *call) {
    const Callee *callee = copy->callee;
    uint32_t others = 0; /* arguments to come that are not harmless */
    for (const Ast *item = call->right; item; item = item->next)
        others += !is_harmless(item);
    if (callee->is_method)
        copy->slots[0] = pass(c, callee, 0, call->left->left, others == 0);
    uint32_t slot = 1;
    for (const Ast *item = call->right; item; item = item->next, slot++) {
        if (pass_callback(c, copy, slot, item))
            continue;
        compile_expression(c, item);
        others -= !is_harmless(item);
        copy->slots[slot] = pass(c, callee, slot, item, others == 0);
    }
}

bool compile_inline(Compiler *c, const Callee *callee, const Ast *call) {
    bool runs_once = !c->scope->enclosing && !c->scope->loop;
    if (!callee->body || runs_once || c->copied > ALLOWANCE)
        return false;
    Origin origin = {callee->function, call->span, .outer = nullptr};
    Copy copy = begin_copy(c, callee, origin, callee->is_method);
    if (compile_pick(c, callee, call, copy.origin))
        return true;
    pass_all(c, &copy, call);
    copy_body(c, &copy);
    return true;
}
