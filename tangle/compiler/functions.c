// Do not edit. Tangled from chapters 11 13 21

/* Compiling functions. */
#include "compiler/compiler.h"

void open_scope(Compiler *c) {
    Scope *scope = compiler_alloc(c, &c->arena, sizeof *scope);
    scope->enclosing = c->scope;
    scope->arena.heap = c->heap;
    scope->tail = &scope->head;
    scope->slots = 1;
    c->scope = scope;
}

void close_scope(Compiler *c) {
    Scope *scope = c->scope;
    c->scope = scope->enclosing;
    table_clear(c->heap, &scope->names);
    table_clear(c->heap, &scope->cells);
    table_clear(c->heap, &scope->captures);
    table_clear(c->heap, &scope->changing);
    arena_free(&scope->arena);
}

/* "fn", the name that its let gives it, or "Class.method". */
static const char *function_name(Compiler *c, const Ast *node,
                                 const Ast *class) {
    if (!class && !node->other)
        return "fn";
    Text own =
        span_text(c->escape.source, class ? node->span : node->other->span);
    Text owner =
        class ? span_text(c->escape.source, class->span) : (Text){"", 0};
    size_t size = owner.length + own.length + 2;
    char *name = compiler_alloc(c, &c->program->arena, size);
    memcpy(name, owner.bytes, owner.length);
    name[owner.length] = '.';
    memcpy(name + owner.length + (class != nullptr), own.bytes, own.length);
    return name;
}

void compile_function(Compiler *c, const Ast *node, const Ast *class) {
    open_scope(c);
    reach_callee(c, node, class);
    for (const Ast *parameter = node->left; parameter;
         parameter = parameter->next) {
        if (table_find(&c->scope->names, name_of(c, parameter)))
            reject_name(c, parameter, "the parameter ", " is declared twice");
        declare(c, parameter);
    }
    if (class)
        compile_method_body(c, node);
    else
        compile_block(c, node->right, RETURNED);
    Function *function =
        finish_function(c, function_name(c, node, class), node->count);
    uint32_t captured = 0;
    captured += share_cells(c, node->span);
    close_scope(c);
    emit(c, OP_CLOSURE, captured, node->span)->function = function;
}

Function *finish_function(Compiler *c, const char *name, uint32_t arity) {
    table_clear(c->heap, &c->scope->cells);
    for (const Instruction *i = c->scope->head.next; i; i = i->next)
        if (i->op == OP_SHARE_CELL)
            compiler_set(c, &c->scope->cells, small(i->number), TRUE_VALUE);
    use_cells(c);
    if (c->scope->is_constructor && !c->environment->plain)
        c->scope->plan = plan_constructor(c, arity);
    if (c->scope->enclosing && !c->environment->plain)
        place_births(c, arity);
    if (c->scope->callee)
        keep_body(c, c->scope->callee);
    number_stack_slots(c);
    if (!c->environment->plain)
        take_shortcuts(c);
    if (!c->environment->plain)
        fuse(c);
    Function *function = encode(c);
    function->name = name;
    function->arity = arity;
    function->locals = c->scope->slots - 1 - arity;
    function->stack_size = function->locals + c->scope->max_depth;
    function->plan = c->scope->plan;
    function->plan_length = c->fields.count;
    if (c->scope->callee)
        c->scope->callee->function = function;
    function->next = c->program->functions;
    return c->program->functions = function;
}
