// Do not edit. Tangled from chapters 21

/* Finding the functions and methods that a call is sure to reach. */
#include "compiler/compiler.h"

static Callee *named(Compiler *c, const Table *table, const Ast *name) {
    const Value *found = table_find(table, name_of(c, name));
    return found ? (Callee *)(uintptr_t)(*found - 1) : nullptr;
}

static Callee *new_callee(Compiler *c, const Ast *node, bool is_method) {
    Callee *callee = compiler_alloc(c, &c->arena, sizeof *callee);
    *callee = (Callee){.node = node, .is_method = is_method};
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
            note(c, &c->known_methods, method, new_callee(c, method, true));
    }
}

static void strike_out(Compiler *c, Table *table, const Ast *names) {
    for (const Ast *name = names; name; name = name->next) {
        const Callee *callee = named(c, table, name);
        if (callee && callee->node->other != name)
            table_delete(c->heap, table, name_of(c, name));
    }
}

void find_callees(Compiler *c, const Syntax *syntax) {
    for (const Ast *s = syntax->program->right; s; s = s->next) {
        if (s->kind == AST_CLASS)
            note_methods(c, s);
        if (s->kind == AST_LET && s->right->kind == AST_FUNCTION)
            note(c, &c->known_functions, s->left,
                 new_callee(c, s->right, false));
    }
    strike_out(c, &c->known_functions, syntax->declared);
    strike_out(c, &c->known_functions, syntax->assigned);
    strike_out(c, &c->known_functions, syntax->assigned_outside);
    strike_out(c, &c->known_methods, syntax->fields);
}

static void begin_class(Compiler *c, const Ast *class, const Ast *first) {
    c->class = class;
    table_clear(c->heap, &c->own_methods);
    for (const Ast *method = first; method; method = method->next) {
        Callee *callee = named(c, &c->known_methods, method);
        if (callee)
            note(c, &c->own_methods, method,
                 callee->is_shared ? new_callee(c, method, true) : callee);
    }
}

void reach_callee(Compiler *c, const Ast *node, const Ast *class) {
    if (class && class != c->class)
        begin_class(c, class, node);
    Callee *callee = class         ? named(c, &c->own_methods, node)
                     : node->other ? named(c, &c->known_functions, node->other)
                                   : nullptr;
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
    const Callee *callee = named(c, &c->known_functions, left);
    return callee && callee->is_reached ? callee : nullptr;
}

const Callee *known_callee(Compiler *c, const Ast *call) {
    const Callee *callee = callee_of(c, call->left);
    return callee && callee->node->count == call->count ? callee : nullptr;
}
