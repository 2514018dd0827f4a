// Do not edit. Tangled from chapters 21

/* Compiling a call whose callee is known. */
#include "compiler/compiler.h"

void compile_known_call(Compiler *c, const Callee *callee, const Ast *call) {
    bool checked = callee->is_method && call->left->left->token != TOKEN_THIS;
    c->scope->tail->op = checked ? OP_RECEIVER : OP_NOTHING;
    c->scope->depth -= !callee->is_method;
    if (compile_inline(c, callee, call))
        return;
    for (const Ast *item = call->right; item; item = item->next)
        compile_expression(c, item);
    emit(c, OP_CALL_KNOWN, call->count + callee->is_method, call->span)->value =
        gc_word(callee);
}

void link_calls(const Program *program) {
    for (Function *f = program->functions; f; f = f->next) {
        const Position *position = f->positions;
        for (uint32_t at = 0; at < f->length; at = (position++)->end) {
            if (op_in(f->code[at]) != OP_CALL_KNOWN)
                continue;
            uint32_t *operand = &f->code[at + HEAD + 1];
            const Callee *callee = (Callee *)(uintptr_t)read_wide(operand);
            uint64_t address = gc_word(callee->function);
            memcpy(operand, &address, sizeof address);
            operand[2] = callee->function->arity;
        }
    }
}
