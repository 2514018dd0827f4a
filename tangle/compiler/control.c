// Do not edit. Tangled from chapters 11 21

/* Compiling conditions and loops. */
#include "compiler/compiler.h"

/* A run of && or of ||: each operand but the last may decide the matter. */
static void branch_on_run(Compiler *c, const Ast *run, bool when,
                          Instruction *label) {
    bool deciding = run->token == TOKEN_OR;
    Instruction *after = new_instruction(c, OP_LABEL);
    Instruction *decided = when == deciding ? label : after;
    const Ast *part = run;
    while (part->left->kind == AST_LOGICAL && part->left->token == run->token)
        part = part->left;
    compile_branch(c, part->left, deciding, decided);
    for (; part != run; part = part->next)
        compile_branch(c, part->right, deciding, decided);
    compile_branch(c, run->right, when, label);
    place(c, after);
}

void compile_branch(Compiler *c, const Ast *node, bool when,
                    Instruction *label) {
    for (; node->kind == AST_PREFIX && node->token == '!'; node = node->right)
        when = !when;
    if (node->kind == AST_LOGICAL) {
        branch_on_run(c, node, when, label);
    } else {
        compile_expression(c, node);
        emit_jump(c, when ? OP_JUMP_IF_TRUE : OP_JUMP_IF_FALSE, label,
                  node->span);
    }
}

void compile_if(Compiler *c, const Ast *node, Use use) {
    Instruction *end = new_instruction(c, OP_LABEL);
    uint32_t depth = c->scope->depth;
    Span span = node->span;
    for (; node && node->kind == AST_IF; node = node->other) {
        Instruction *otherwise = new_instruction(c, OP_LABEL);
        compile_branch(c, node->left, false, otherwise);
        compile_block(c, node->right, use);
        if (use == KEPT || (use == DISCARDED && node->other))
            emit_jump(c, OP_JUMP, end, node->span);
        place(c, otherwise);
        c->scope->depth = depth;
    }
    if (node)
        compile_block(c, node, use);
    else
        deliver_null(c, use, span);
    place(c, end);
}

void compile_while(Compiler *c, const Ast *node) {
    Scope *scope = c->scope;
    const Loop *outer = scope->loop;
    Loop loop = {new_instruction(c, OP_LABEL), new_instruction(c, OP_LABEL),
                 scope->depth};
    Instruction *body = new_instruction(c, OP_LABEL);
    emit_jump(c, OP_JUMP, loop.test, node->span);
    scope->open_loops++;

    Instruction *entry = scope->tail, *outer_charge = scope->charge;
    place(c, loop.test);
    begin_charge(c, node->span);
    compile_branch(c, node->left, true, body);
    Instruction *test_end = scope->tail;

    scope->tail = entry; /* set the test aside */
    place(c, body);
    scope->loop = &loop;
    compile_block(c, node->right, DISCARDED);
    scope->loop = outer;
    scope->charge = outer_charge;

    place(c, loop.test); /* and put it back */
    scope->tail = test_end;
    place(c, loop.exit);
    scope->open_loops--;
}

void compile_jump(Compiler *c, const Ast *node) {
    Scope *scope = c->scope;
    if (!scope->loop)
        reject_name(c, node, "", " is not inside a loop");
    uint32_t depth = scope->depth;
    while (scope->depth > scope->loop->depth)
        emit(c, OP_POP, 0, node->span);
    emit_jump(c, OP_JUMP,
              node->token == TOKEN_BREAK ? scope->loop->exit
                                         : scope->loop->test,
              node->span);
    scope->depth = depth;
}
