// Do not edit. Tangled from chapters 11 21

/* From a list of instructions to words. */
#include "compiler/compiler.h"

/* With no `code` an encoder only counts. */
typedef struct Encoder {
    uint32_t *code;
    uint32_t length;
} Encoder;

static void put(Encoder *encoder, uint64_t bits, uint32_t words) {
    for (; words > 0; words--, bits >>= 32, encoder->length++)
        if (encoder->code)
            encoder->code[encoder->length] = (uint32_t)bits;
}

static void put_operands(Encoder *encoder, const Instruction *instruction) {
    for (const char *operand = op_info[instruction->op].operands; *operand;
         operand++) {
        uint64_t bits = 0; /* an empty cache */
        if (*operand == 'n')
            bits = instruction->number;
        else if (*operand == 'j')
            bits = instruction->target->number - encoder->length;
        else if (*operand == 'v')
            bits = instruction->value;
        else if (*operand == 'f')
            bits = (uintptr_t)instruction->function;
        put(encoder, bits, operand_words(*operand));
    }
}

static void put_instruction(Encoder *encoder, const Instruction *instruction) {
    unsigned form = instruction->form, op = instruction->op;
    put(encoder,
        form ? op + form * 0x100 + handler_for(op, form) * 0x10000 : OPCODE(op),
        HEAD);
    for (unsigned i = 0; i < 3; i++) {
        const Instruction *source = instruction->sources[i];
        bool is_constant = (form >> 2 * i) % 4 == FROM_K;
        if (source)
            put(encoder, is_constant ? source->value : source->number,
                is_constant ? 2 : 1);
    }
    put_operands(encoder, instruction);
    if (form / 64 == TO_LOCAL || form / 64 == TO_SAME)
        put(encoder, instruction->destination->number, 1);
    if (form / 64 == TO_JUMP)
        put(encoder, instruction->destination->target->number - encoder->length,
            1);
}

/* Returns the number of instructions. */
static size_t put_all(Encoder *encoder, Instruction *first,
                      Position *positions) {
    size_t count = 0;
    for (Instruction *instruction = first; instruction;
         instruction = instruction->next) {
        if (instruction->op == OP_LABEL)
            instruction->number = encoder->length;
        if (instruction->op >= OP_LABEL)
            continue;
        put_instruction(encoder, instruction);
        if (positions) {
            positions[count].end = encoder->length;
            positions[count].span = instruction->span;
            positions[count].origin = instruction->origin;
        }
        count++;
    }
    return count;
}

Function *encode(Compiler *c) {
    Arena *arena = &c->program->arena;
    Encoder counter = {};
    size_t count = put_all(&counter, c->scope->head.next, nullptr);
    Position *positions = compiler_alloc(c, arena, count * sizeof *positions);
    Function *function = compiler_alloc(
        c, arena, sizeof *function + counter.length * sizeof(uint32_t));
    put_all(&(Encoder){.code = function->code}, c->scope->head.next, positions);
    function->positions = positions;
    function->length = counter.length;
    return function;
}
