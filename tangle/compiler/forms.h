// Do not edit. Tangled from chapters 21

/* The forms that have handlers: F(op, handler, three sources, destination). */
#ifndef COMPILER_FORMS_H
#define COMPILER_FORMS_H

#include "compiler/bytecode.h"

/* Each of these lists the forms with every source of one more operand. */
#define SL(F, op, h, b, c, to) F(op, h, S, b, c, to) F(op, h, L, b, c, to)
#define SLK(F, op, h, b, c, to) SL(F, op, h, b, c, to) F(op, h, K, b, c, to)
#define SLG(F, op, h, b, c, to) SL(F, op, h, b, c, to) F(op, h, G, b, c, to)
#define SLK_SL(F, op, h, c, to) SLK(F, op, h, S, c, to) SLK(F, op, h, L, c, to)
#define SLK_SLK(F, op, h, c, to) SLK_SL(F, op, h, c, to) SLK(F, op, h, K, c, to)
#define SLK_SLG(F, op, h, c, to) SLK_SL(F, op, h, c, to) SLK(F, op, h, G, c, to)
#define STORING(forms, F, op, h) \
    forms(F, op, h, S, STACK) forms(F, op, h, S, LOCAL)
#define TESTING(forms, F, op, h) \
    forms(F, op, h, S, STACK) forms(F, op, h, S, JUMP)

#define EACH_FORM(F) \
    STORING(SLK_SLK, F, ADD, add) \
    STORING(SLK_SLK, F, SUBTRACT, subtract) \
    STORING(SLK_SLK, F, MULTIPLY, multiply) \
    STORING(SLK_SL, F, DIVIDE, divide) \
    STORING(SLK_SL, F, REMAINDER, remainder) \
    STORING(SLK_SLG, F, INDEX, index) \
    STORING(SLK_SL, F, APPEND, append) \
    SLK(F, ADD, add, L, S, SAME) \
    SLK(F, SUBTRACT, subtract, L, S, SAME) \
    SLK(F, APPEND, append, L, S, SAME) \
    TESTING(SLK_SL, F, EQUAL, equal) \
    TESTING(SLK_SL, F, NOT_EQUAL, not_equal) \
    TESTING(SLK_SL, F, LESS, less) \
    TESTING(SLK_SL, F, GREATER_EQUAL, greater_equal) \
    TESTING(SLK_SL, F, GREATER, greater) \
    TESTING(SLK_SL, F, LESS_EQUAL, less_equal) \
    SLK_SLK(F, SET_INDEX, set_index, S, STACK) \
    SLK_SLK(F, SET_INDEX, set_index, L, STACK) \
    SLK_SLK(F, SET_INDEX, set_index, G, STACK) \
    SLG(F, GET_FIELD, get_field, S, S, STACK) \
    SLG(F, GET_FIELD, get_field, S, S, LOCAL) \
    SLK_SL(F, SET_FIELD, set_field, S, STACK) \
    SLG(F, METHOD, method, S, S, STACK) \
    SLG(F, LENGTH, length, S, S, STACK) \
    SL(F, FIRST, first, S, S, STACK) \
    SL(F, LAST, last, S, S, STACK) \
    SLK(F, SET_LOCAL, set_local, S, S, STACK) \
    SLK(F, RETURN, return, S, S, STACK) \
    SLK(F, JUMP_IF_TRUE, jump_if_true, S, S, STACK) \
    SL(F, JUMP_IF_FALSE, jump_if_false, S, S, STACK) \
    SLG(F, CALL, call, S, S, STACK) \
    F(CALL, call, K, S, S, STACK) \
    F(NEW, new, L, S, S, STACK) \
    SLG(F, RECEIVER, receiver, S, S, STACK) \
    SL(F, LEAVE, leave, S, S, STACK) \
    STORING(SLK_SL, F, PICK, pick) \
    F(NEW, new, G, S, S, STACK)

#define FORM_NAME(op, handler, a, b, c, to) op##_##a##b##c##_##to
#define AS_HANDLER(...) FORM_NAME(__VA_ARGS__),
enum { LAST_PLAIN_HANDLER = OP_HALT, EACH_FORM(AS_HANDLER) AFTER_THE_FORMS };

#endif
