// Do not edit. Tangled from chapters 13 21

/* Compiling classes. */
#include "compiler/compiler.h"

bool is_constructor(Compiler *c, const Ast *method) {
    Text name = span_text(c->escape.source, method->span);
    return name.length == strlen("constructor") &&
           !memcmp(name.bytes, "constructor", name.length);
}

void compile_method_body(Compiler *c, const Ast *method) {
    compiler_set(c, &c->scope->names, string_new(c->heap, (Text){"this", 4}),
                 small(0));
    c->scope->is_constructor = is_constructor(c, method);
    compile_block(c, method->right,
                  c->scope->is_constructor ? DISCARDED : RETURNED);
    if (c->scope->is_constructor) {
        emit(c, OP_GET_LOCAL, 0, method->span);
        emit(c, OP_RETURN, 0, method->span);
    }
}

void compile_class(Compiler *c, const Ast *class) {
    Span span = class->left->span;
    emit_value(c, OP_CONSTANT, name_of(c, class->left), span);
    for (const Ast *method = class->right; method; method = method->next) {
        Value key = is_constructor(c, method) ? TRUE_VALUE : name_of(c, method);
        if (table_find(&c->methods, key))
            reject_name(c, method, "the method ", " is declared twice");
        compiler_set(c, &c->methods, key, TRUE_VALUE);
        emit_value(c, OP_CONSTANT, key, span);
        compile_function(c, method, class->left);
    }
    emit(c, OP_HASH, 2 * class->count, span);
    for (uint32_t i = 0; i < c->fields.count; i++) {
        emit_value(c, OP_CONSTANT, c->fields.entries[i].key, span);
        emit_value(c, OP_CONSTANT, c->fields.entries[i].value, span);
    }
    emit(c, OP_HASH, 2 * c->fields.count, span);
    emit(c, OP_CLASS, 0, span);
    table_clear(c->heap, &c->methods);
    table_clear(c->heap, &c->fields);
}

/* What a `this.f = e` at `store` puts in a plan, if it is that simple. */
static Value planned_value(const Instruction *store, uint32_t arity) {
    const Instruction *value = store->next;
    if (store->op != OP_GET_LOCAL || store->number != 0 || !value->next ||
        value->next->op != OP_SET_FIELD)
        return NOTHING;
    if (value->op == OP_CONSTANT && !is_reference(value->value))
        return value->value;
    bool is_argument = value->op == OP_GET_LOCAL && value->number >= 1 &&
                       value->number <= arity;
    return is_argument ? 4 * (Value)(value->number - 1) : NOTHING;
}

const Value *plan_constructor(Compiler *c, uint32_t arity) {
    Value *plan =
        compiler_alloc(c, &c->program->arena, c->fields.count * sizeof *plan);
    bool *used = compiler_alloc(c, &c->scope->arena, arity);
    for (uint32_t i = 0; i < c->fields.count; i++)
        plan[i] = NOTHING;
    const Instruction *store = c->scope->head.next;
    uint32_t unused = arity;
    for (Value value; (value = planned_value(store, arity)) != NOTHING;
         store = store->next->next->next) {
        Value *slot =
            &plan[small_of(*table_find(&c->fields, store->next->next->value))];
        if (*slot != NOTHING || (is_reference(value) && used[value / 4]))
            return nullptr;
        *slot = value;
        if (is_reference(value)) {
            used[value / 4] = true;
            unused--;
        }
    }
    return unused == 0 && store->next->op == OP_RETURN ? plan : nullptr;
}
