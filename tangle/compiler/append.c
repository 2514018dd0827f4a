// Do not edit. Tangled from chapters 12

/* Regrouping p = p + a + b as p = p + (a + b), which can work in place. */
#include "compiler/compiler.h"

static bool is_surely_integer(const Ast *node) {
    return node->kind == AST_INTEGER || node->token == '-' ||
           node->token == '*' || node->token == '/' || node->token == '%';
}

/* A guess is enough: regrouping is right whatever the operands are. */
static bool look_alike(Compiler *c, const Ast *a, const Ast *b) {
    return a->kind == b->kind &&
           (a->kind == AST_INDEX || name_of(c, a) == name_of(c, b));
}

bool compile_append(Compiler *c, const Ast *target, const Ast *sum) {
    const Ast *first = nullptr;
    for (const Ast *part = sum; is_sum(part); part = part->left) {
        if (is_surely_integer(part->right))
            return false;
        first = part;
    }
    if (!first || first == sum || !look_alike(c, first->left, target))
        return false;
    compile_expression(c, first->left);
    compile_expression(c, first->right);
    emit(c, OP_CHECK_ADD, 0, first->span);
    for (const Ast *part = first; part != sum;) {
        part = part->next;
        compile_expression(c, part->right);
        emit(c, OP_ADD, 0, part->span);
    }
    emit(c, OP_ADD, 0, first->span);
    return true;
}
