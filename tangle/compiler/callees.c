// Do not edit. Tangled from chapters 21

/* Finding the functions and methods that a call is sure to reach. */
#include "compiler/compiler.h"

static Callee *named(Compiler *c, const Table *table, const Ast *name) {
    const Value *found = table_find(table, name_of(c, name));
    return found ? (Callee *)(uintptr_t)(*found - 1) : nullptr;
}

static Callee *new_callee(Compiler *c, const Ast *node, const Ast *global) {
    Callee *callee = compiler_alloc(c, &c->arena, sizeof *callee);
    *callee = (Callee){.node = node, .name = global, .is_method = !global};
    return callee;
}

static void note(Compiler *c, Table *table, const Ast *name, Callee *callee) {
    compiler_set(c, table, name_of(c, name), gc_word(callee) + 1);
}

static void note_methods(Compiler *c, const Ast *class) {
    for (const Ast *method = class->right; method; method = method->next) {
        Callee *namesake = named(c, &c->known_methods, method);
        if (namesake)
            namesake->is_shared = true;
        else if (!is_constructor(c, method))
            note(c, &c->known_methods, method, new_callee(c, method, nullptr));
    }
}

static void strike_out(Compiler *c, Table *table, const Ast *names) {
    for (const Ast *name = names; name; name = name->next) {
        const Callee *callee = named(c, table, name);
        if (callee && callee->name != name)
            table_delete(c->heap, table, name_of(c, name));
    }
}

void find_callees(Compiler *c, const Syntax *syntax) {
    for (const Ast *s = syntax->program->right; s; s = s->next) {
        if (s->kind == AST_CLASS)
            note_methods(c, s);
        if (s->kind == AST_LET)
            note(c, &c->known_globals, s->left,
                 new_callee(c, s->right, s->left));
    }
    strike_out(c, &c->known_globals, syntax->declared);
    strike_out(c, &c->known_globals, syntax->assigned);
    strike_out(c, &c->known_globals, syntax->assigned_outside);
    strike_out(c, &c->known_methods, syntax->fields);
}

static void begin_class(Compiler *c, const Ast *class, const Ast *first) {
    c->class = class;
    table_clear(c->heap, &c->own_methods);
    for (const Ast *method = first; method; method = method->next) {
        Callee *callee = named(c, &c->known_methods, method);
        if (callee)
            note(c, &c->own_methods, method,
                 callee->is_shared ? new_callee(c, method, nullptr) : callee);
    }
}

void reach_callee(Compiler *c, const Ast *node, const Ast *class) {
    if (class && class != c->class)
        begin_class(c, class, node);
    Callee *callee = class         ? named(c, &c->own_methods, node)
                     : node->other ? named(c, &c->known_globals, node->other)
                                   : nullptr;
    if (c->literal && c->literal->node == node)
        callee = c->literal;
    if (callee && callee->node == node) {
        callee->is_reached = true;
        c->scope->callee = callee;
    }
}

static const Callee *callee_of(Compiler *c, const Ast *left) {
    if (left->kind == AST_FIELD && left->left->token == TOKEN_THIS)
        return named(c, &c->own_methods, left);
    if (left->kind == AST_FIELD) {
        const Callee *callee = named(c, &c->known_methods, left);
        return callee && !callee->is_shared ? callee : nullptr;
    }
    if (left->kind != AST_NAME || !reads_global(c, c->scope->tail->op))
        return nullptr;
    const Callee *callee = named(c, &c->known_globals, left);
    return callee && callee->is_reached ? callee : nullptr;
}

const Callee *known_callee(Compiler *c, const Ast *call) {
    const Callee *callee = callee_of(c, call->left);
    return callee && callee->node->count == call->count ? callee : nullptr;
}

void note_constant(Compiler *c, const Ast *let) {
    const Callee *global = named(c, &c->known_globals, let->left);
    Value name = name_of(c, let->left);
    if (global && global->name == let->left &&
        c->scope->tail->op == OP_CONSTANT &&
        !table_find(&c->environment->predefined, name))
        compiler_set(c, &c->known_constants, name, c->scope->tail->value);
}
