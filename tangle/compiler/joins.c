// Do not edit. Tangled from chapters 21

/* Compiling a + b + c as one instruction, where they must be strings. */
#include "compiler/compiler.h"

static bool is_text(const Ast *node) {
    return node->kind == AST_STRING;
}

bool compile_join(Compiler *c, const Ast **part, const Ast *whole) {
    const Ast *sum = *part;
    if (!is_sum(sum) || sum == whole || !is_sum(sum->next))
        return false;
    bool seen_text = is_text(sum->left);
    if (!seen_text && !is_text(sum->right) && !is_text(sum->next->right))
        return false;
    uint32_t count = 1;
    for (;; sum = sum->next) {
        compile_expression(c, sum->right);
        if (!seen_text || !is_text(sum->right))
            emit(c, OP_CHECK_ADD, 0, sum->span);
        seen_text |= is_text(sum->right);
        count++;
        if (sum == whole || !is_sum(sum->next))
            break;
    }
    emit(c, OP_JOIN, count, sum->span);
    *part = sum;
    return true;
}
