// Do not edit. Tangled from chapters 11 12 13 21

/* Compiling statements. Each leaves the stack as it found it. */
#include "compiler/compiler.h"

void deliver(Compiler *c, Use use, Span span) {
    if (use != KEPT)
        emit(c, use == DISCARDED ? OP_POP : OP_RETURN, 0, span);
}

void deliver_null(Compiler *c, Use use, Span span) {
    if (use == DISCARDED)
        return;
    emit_value(c, OP_CONSTANT, NULL_VALUE, span);
    deliver(c, use, span);
}

static void compile_stored_value(Compiler *c, const Ast *assignment) {
    if (compile_append(c, assignment->left, assignment->right))
        return;
    compile_expression(c, assignment->right);
}

static void store_in_name(Compiler *c, const Ast *name) {
    Variable variable = resolve(c, name);
    if (variable.get == OP_CONSTANT)
        reject_name(c, name, "", " is predefined; declare your own with let");
    emit(c, variable.set, variable.number, name->span);
    for (Scope *owner = c->scope; owner->enclosing; owner = owner->enclosing) {
        const Value *slot = table_find(&owner->names, name_of(c, name));
        if (!slot)
            continue;
        if (owner->open_loops > 0 || table_find(&owner->cells, *slot))
            compiler_set(c, &owner->changing, *slot, TRUE_VALUE);
        break;
    }
}

static void compile_let(Compiler *c, const Ast *let) {
    if (let->right->kind == AST_FUNCTION)
        declare(c, let->left); /* so that the function can name itself */
    compile_stored_value(c, let);
    note_constant(c, let);
    declare(c, let->left);
    store_in_name(c, let->left);
}

static void compile_assignment(Compiler *c, const Ast *assignment) {
    const Ast *target = assignment->left;
    if (target->kind != AST_NAME)
        compile_expression(c, target->left);
    if (target->right)
        compile_expression(c, target->right);
    compile_stored_value(c, assignment);
    switch (target->kind) {
    case AST_INDEX: emit(c, OP_SET_INDEX, 0, target->span); break;
    case AST_FIELD:
        if (target->left->token == TOKEN_THIS &&
            !table_find(&c->fields, name_of(c, target)))
            compiler_set(c, &c->fields, name_of(c, target),
                         small(c->fields.count));
        emit_value(c, OP_SET_FIELD, name_of(c, target), target->span);
        break;
    default: store_in_name(c, target);
    }
}

static void compile_for(Compiler *c, const Ast *node, Use use, Span span) {
    if (use == RETURNED && !c->environment->plain && compile_predicate(c, node))
        return;
    compile_expression(c, node);
    deliver(c, use, span);
}

static void compile_return(Compiler *c, const Ast *node) {
    if (c->scope->is_constructor)
        reject(&c->escape, node->span, "syntax", "a constructor cannot return");
    if (node->right)
        compile_for(c, node->right, RETURNED, node->span);
    else
        deliver_null(c, RETURNED, node->span);
}

static void compile_statement(Compiler *c, const Ast *node, Use use) {
    switch (node->kind) {
    case AST_LET: compile_let(c, node); break;
    case AST_ASSIGN: compile_assignment(c, node); break;
    case AST_RETURN: compile_return(c, node); break;
    case AST_WHILE: compile_while(c, node); break;
    case AST_JUMP: compile_jump(c, node); break;
    case AST_CLASS:
        declare(c, node->left);
        compile_class(c, node);
        store_in_name(c, node->left);
        break;
    case AST_IF: compile_if(c, node, use); return;
    default: compile_for(c, node, use, node->span); return;
    }
    if (node->kind != AST_RETURN || use == KEPT)
        deliver_null(c, use, node->span);
}

void begin_charge(Compiler *c, Span span) {
    if (c->environment->metered)
        c->scope->charge = emit(c, OP_CHARGE, 1, span);
}

void compile_block(Compiler *c, const Ast *block, Use use) {
    Instruction *outer_charge = c->scope->charge;
    begin_charge(c, block->span);
    if (!block->right)
        deliver_null(c, use, block->span);
    for (const Ast *statement = block->right; statement;
         statement = statement->next)
        compile_statement(c, statement, statement->next ? DISCARDED : use);
    c->scope->charge = outer_charge;
}
