// Do not edit. Tangled from chapters 11 12 13 21

/* The instruction set. An instruction is an opcode word and its operands. */
#ifndef COMPILER_BYTECODE_H
#define COMPILER_BYTECODE_H

#include "value/value.h"

/* X(name, handler, operands, values popped, values pushed). The operands are
 * n, a number; j, a jump; v, a value; f, a function; c, a cache. An
 * instruction that pops COUNTED + k values pops k more than its number. */
constexpr int COUNTED = 8;
#define EACH_OP(X) \
    X(CONSTANT, constant, "v", 0, 1) \
    X(POP, pop, "", 1, 0) \
    X(GET_LOCAL, get_local, "n", 0, 1) \
    X(SET_LOCAL, set_local, "n", 1, 0) \
    X(GET_GLOBAL, get_global, "n", 0, 1) \
    X(SET_GLOBAL, set_global, "n", 1, 0) \
    X(ADD, add, "", 2, 1) \
    X(SUBTRACT, subtract, "", 2, 1) \
    X(MULTIPLY, multiply, "", 2, 1) \
    X(DIVIDE, divide, "", 2, 1) \
    X(REMAINDER, remainder, "", 2, 1) \
    X(NEGATE, negate, "", 1, 1) \
    X(NOT, not, "", 1, 1) \
    X(EQUAL, equal, "", 2, 1) \
    X(NOT_EQUAL, not_equal, "", 2, 1) \
    X(LESS, less, "", 2, 1) \
    X(GREATER_EQUAL, greater_equal, "", 2, 1) \
    X(GREATER, greater, "", 2, 1) \
    X(LESS_EQUAL, less_equal, "", 2, 1) \
    X(JUMP, jump, "j", 0, 0) \
    X(JUMP_IF_TRUE, jump_if_true, "j", 1, 0) \
    X(JUMP_IF_FALSE, jump_if_false, "j", 1, 0) \
    X(AND, and, "j", 1, 0) \
    X(OR, or, "j", 1, 0) \
    X(ARRAY, array, "n", COUNTED, 1) \
    X(HASH, hash, "n", COUNTED, 1) \
    X(INDEX, index, "", 2, 1) \
    X(SET_INDEX, set_index, "", 3, 0) \
    X(CLOSURE, closure, "nf", COUNTED, 1) \
    X(CALL, call, "n", COUNTED + 1, 1) \
    X(RETURN, return, "", 1, 0) \
    X(CHARGE, charge, "n", 0, 0) \
    X(APPEND, append, "", 2, 1) \
    X(CHECK_ADD, check_add, "", 2, 2) \
    X(MAKE_CELL, make_cell, "n", 0, 0) \
    X(GET_CELL, get_cell, "n", 0, 1) \
    X(SET_CELL, set_cell, "n", 1, 0) \
    X(SHARE_CELL, get_local, "n", 0, 1) \
    X(GET_CAPTURE, get_capture, "n", 0, 1) \
    X(SET_CAPTURE, set_capture, "n", 1, 0) \
    X(SHARE_CAPTURE, share_capture, "n", 0, 1) \
    X(CLASS, class, "", 3, 1) \
    X(NEW, new, "n", COUNTED + 1, 1) \
    X(GET_FIELD, get_field, "vc", 1, 1) \
    X(SET_FIELD, set_field, "vc", 2, 0) \
    X(METHOD, method, "vcccc", 1, 2) \
    X(CALL_METHOD, call_method, "n", COUNTED + 2, 1) \
    X(LENGTH, length, "", 1, 1) \
    X(FIRST, first, "", 1, 1) \
    X(LAST, last, "", 1, 1) \
    X(REST, rest, "", 1, 1) \
    X(FLAT_HASH, flat_hash, "n", COUNTED, 1) \
    X(JOIN, join, "n", COUNTED, 1) \
    X(RECEIVER, receiver, "vc", 1, 1) \
    X(CALL_KNOWN, call_known, "nfc", COUNTED, 1) \
    X(LEAVE, leave, "n", COUNTED + 1, 1) \
    X(PICK, pick, "n", 2, 1) \
    X(HALT, halt, "", 0, 0)

#define AS_OP(name, handler, operands, pops, pushes) OP_##name,
typedef enum Op {
    EACH_OP(AS_OP) OP_LABEL, /* a place to jump to; never encoded */
    OP_NOTHING, /* an instruction that was struck out; nor is this */
} Op;

typedef struct OpInfo {
    const char *name, *operands;
    uint8_t pops, pushes;
} OpInfo;

extern const OpInfo op_info[];

GC_INLINE Op op_in(uint32_t word) {
    return (Op)(word & 0xFF);
}

GC_INLINE uint32_t operand_words(char operand) {
    return operand == 'n' || operand == 'j' ? 1 : 2;
}

/* A value or a pointer takes two words. */
GC_INLINE uint64_t read_wide(const uint32_t *pc) {
    uint64_t wide = 0;
    memcpy(&wide, pc, sizeof wide);
    return wide;
}

/* The op is the low byte, then comes its form, then its handler's number. Two
 * more words say which routine is to run it. */
constexpr int HEAD = 3;
#define OPCODE(op) ((uint32_t)(op) * 0x10001)

/* Where an operand comes from: the stack, or borrowed from a local variable,
 * a constant or a global. A form has two bits for each, in the order taken. */
enum { FROM_S, FROM_L, FROM_K, FROM_G };

/* Where the result goes: to the stack, into a local, to decide a jump, or into
 * the same local that the left operand was borrowed from. A loan is made only
 * within a routine, and is never in the code. */
enum { TO_STACK, TO_LOCAL, TO_JUMP, TO_SAME, TO_LOAN };

#define FORM(first, second, third, to) \
    (FROM_##first + 4 * FROM_##second + 16 * FROM_##third + 64 * TO_##to)

GC_INLINE unsigned handler_at(const uint32_t *pc) {
    uint16_t top_half = 0;
    memcpy(&top_half, (const char *)pc + 2, sizeof top_half);
    return top_half;
}

GC_INLINE unsigned sources_in(uint32_t word) {
    return word >> 8 & 63;
}

GC_INLINE unsigned destination_in(uint32_t word) {
    return word >> 14 & 3;
}

#endif
