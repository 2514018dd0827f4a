// Do not edit. Tangled from chapters 21

/* Returning the value of && and || by jumping, where it must be a boolean. */
#include "compiler/compiler.h"

static bool is_boolean(const Ast *node) {
    for (; node->kind == AST_LOGICAL; node = node->left)
        if (!is_boolean(node->right))
            return false;
    if (node->kind == AST_PREFIX)
        return node->token == '!';
    return node->kind == AST_BINARY && !strchr("+-*/%", node->token);
}

bool compile_predicate(Compiler *c, const Ast *node) {
    if (node->kind != AST_LOGICAL || !is_boolean(node))
        return false;
    Instruction *otherwise = new_instruction(c, OP_LABEL);
    compile_branch(c, node, false, otherwise);
    emit_value(c, OP_CONSTANT, TRUE_VALUE, node->span);
    deliver(c, RETURNED, node->span);
    place(c, otherwise);
    emit_value(c, OP_CONSTANT, FALSE_VALUE, node->span);
    deliver(c, RETURNED, node->span);
    return true;
}
