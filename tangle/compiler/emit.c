// Do not edit. Tangled from chapters 11 21

/* Building a function's list of instructions. */
#include "compiler/compiler.h"

#define AS_INFO(name, handler, operands, pops, pushes) \
    {#name, operands, pops, pushes},
const OpInfo op_info[] = {EACH_OP(AS_INFO){"", "", 0, 0}, {"", "", 0, 0}};

[[noreturn]] static void out_of_memory(Compiler *c) {
    reject_for_memory(&c->escape, c->scope ? c->scope->tail->span : (Span){});
}

void *compiler_alloc(Compiler *c, Arena *arena, size_t size) {
    void *memory = arena_alloc(arena, size);
    if (!memory)
        out_of_memory(c);
    return memory;
}

void compiler_set(Compiler *c, Table *table, Value key, Value value) {
    if (!table_set(c->heap, table, key, value))
        out_of_memory(c);
}

Value intern(Compiler *c, Value value) {
    if (value == NOTHING)
        out_of_memory(c);
    if (!is_reference(value))
        return value;
    Table *constants = &c->program->constants;
    const Value *known = table_find(constants, value);
    bool kept = known || table_set(c->heap, constants, value, value);
    release(c->heap, value);
    if (!kept)
        out_of_memory(c);
    return known ? *known : value;
}

Value name_of(Compiler *c, const Ast *node) {
    return intern(c,
                  string_new(c->heap, span_text(c->escape.source, node->span)));
}

Instruction *new_instruction(Compiler *c, Op op) {
    Instruction *instruction =
        compiler_alloc(c, &c->scope->arena, sizeof *instruction);
    instruction->op = op;
    return instruction;
}

void place(Compiler *c, Instruction *instruction) {
    c->scope->tail = c->scope->tail->next = instruction;
}

uint32_t pops_of(const Instruction *instruction) {
    uint32_t pops = op_info[instruction->op].pops;
    return pops < COUNTED ? pops : pops - COUNTED + instruction->number;
}

Instruction *emit(Compiler *c, Op op, uint32_t number, Span span) {
    Scope *scope = c->scope;
    Instruction *instruction = new_instruction(c, op);
    instruction->number = number;
    instruction->span = span;
    instruction->depth = scope->depth;
    place(c, instruction);
    scope->depth += op_info[op].pushes - pops_of(instruction);
    if (scope->depth > scope->max_depth)
        scope->max_depth = scope->depth;
    if (scope->charge)
        scope->charge->number++;
    return instruction;
}

void emit_value(Compiler *c, Op op, Value value, Span span) {
    emit(c, op, 0, span)->value = value;
}

void emit_jump(Compiler *c, Op op, Instruction *label, Span span) {
    emit(c, op, 0, span)->target = label;
}
