// Do not edit. Tangled from chapters 11 13 21

#include "compiler/compiler.h"

static const char *copy_text(Compiler *c, const char *text, size_t length) {
    return memcpy(compiler_alloc(c, &c->program->arena, length + 1), text,
                  length);
}

static void start_program(Compiler *c, const Source *source) {
    Arena arena = {.heap = c->heap};
    c->program = compiler_alloc(c, &arena, sizeof *c->program);
    c->program->arena = arena;
    c->program->first_global = c->environment->global_count + 1;
    c->program->source.name = copy_text(c, source->name, strlen(source->name));
    c->program->source.text = copy_text(c, source->text, source->length);
    c->program->source.length = source->length;
}

static bool try_to_compile(Compiler *c) {
    if (setjmp(c->escape.target) != 0)
        return false;
    c->escape.error->stage = GC_PARSING;
    Syntax syntax = parse(&c->escape, &c->arena);
    c->escape.error->stage = GC_COMPILING;
    start_program(c, c->escape.source);
    declare_globals(c, syntax.declared);
    for (const Ast *name = syntax.assigned; name; name = name->next) {
        const Value *slot =
            table_find(&c->environment->globals, name_of(c, name));
        if (slot)
            compiler_set(c, &c->assigned, *slot, TRUE_VALUE);
    }
    for (uint32_t slot = 1;
         c->environment->sealed && slot < c->program->first_global; slot++)
        compiler_set(c, &c->assigned, small(slot), TRUE_VALUE);
    if (c->environment->sealed && !c->environment->has_code &&
        !c->environment->plain) {
        find_callees(c, &syntax);
        c->copies_captures = !program_mentions(c, "refcount");
        prepare_inlining(c, &syntax);
    }
    c->environment->has_code = true;
    open_scope(c);
    compile_block(c, syntax.program, RETURNED);
    finish_function(c, "the program", 0);
    link_calls(c->program);
    return true;
}

Program *compile(GcHeap *heap, Environment *environment, const Source *source,
                 GcError *error) {
    Compiler c = {.escape = {.source = source, .heap = heap, .error = error},
                  .heap = heap,
                  .arena.heap = heap,
                  .environment = environment};
    bool compiled = try_to_compile(&c);
    while (c.scope)
        close_scope(&c);
    table_clear(heap, &c.methods);
    table_clear(heap, &c.fields);
    table_clear(heap, &c.assigned);
    table_clear(heap, &c.known_globals);
    table_clear(heap, &c.known_methods);
    table_clear(heap, &c.own_methods);
    table_clear(heap, &c.known_constants);
    table_clear(heap, &c.assigned_names);
    arena_free(&c.arena);
    if (compiled || !c.program)
        return c.program;
    for (uint32_t i = 0; i < c.program->global_count; i++)
        table_delete(heap, &environment->globals, c.program->globals[i]);
    environment->global_count -= c.program->global_count;
    program_free(c.program);
    return nullptr;
}

void program_free(Program *program) {
    Arena arena = program->arena;
    table_clear(arena.heap, &program->constants);
    arena_free(&arena);
}
