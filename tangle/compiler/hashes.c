// Do not edit. Tangled from chapters 21

/* Compiling a hash literal, as a flat hash if its keys allow. */
#include "compiler/compiler.h"

constexpr int FLAT_MAX = 8;

void compile_hash(Compiler *c, const Ast *literal) {
    Value keys[FLAT_MAX];
    size_t seen = 0;
    bool is_flat = literal->count <= 2 * FLAT_MAX && !c->environment->plain;
    for (const Ast *key = literal->right; key; key = key->next->next) {
        compile_expression(c, key);
        is_flat = is_flat && key->kind == AST_STRING;
        for (size_t i = 0; is_flat && i < seen; i++)
            is_flat = keys[i] != c->scope->tail->value;
        if (is_flat)
            keys[seen++] = c->scope->tail->value;
        compile_expression(c, key->next);
    }
    emit(c, is_flat ? OP_FLAT_HASH : OP_HASH, literal->count, literal->span);
}
