// Do not edit. Tangled from chapters 21

/* The pairs of forms that have one handler: P(first, second). */
#ifndef COMPILER_PAIRS_H
#define COMPILER_PAIRS_H

#include "compiler/forms.h"

#define HALF(op, h, a, b, to) (op, h, a, b, S, to)
#define EITHER_SIDE(P, A, op, h, to) \
    P(A, HALF(op, h, S, S, to)) \
    P(A, HALF(op, h, S, L, to)) \
    P(A, HALF(op, h, L, S, to)) P(A, HALF(op, h, K, S, to))

#define AS_A_NUMBER(P, A) \
    EITHER_SIDE(P, A, ADD, add, STACK) \
    EITHER_SIDE(P, A, SUBTRACT, subtract, STACK) \
    P(A, HALF(ADD, add, S, L, SAME)) \
    P(A, HALF(MULTIPLY, multiply, K, S, STACK)) \
    P(A, HALF(REMAINDER, remainder, K, S, STACK)) \
    P(A, HALF(REMAINDER, remainder, K, S, LOCAL)) \
    EITHER_SIDE(P, A, EQUAL, equal, JUMP) \
    EITHER_SIDE(P, A, NOT_EQUAL, not_equal, JUMP) \
    EITHER_SIDE(P, A, LESS, less, JUMP) \
    EITHER_SIDE(P, A, GREATER_EQUAL, greater_equal, JUMP) \
    EITHER_SIDE(P, A, GREATER, greater, JUMP) \
    EITHER_SIDE(P, A, LESS_EQUAL, less_equal, JUMP)

#define AS_A_CONTAINER(P, A) \
    P(A, HALF(INDEX, index, L, S, STACK)) \
    P(A, HALF(INDEX, index, K, S, STACK)) \
    P(A, HALF(GET_FIELD, get_field, S, S, STACK))

#define AS_ANYTHING(P, A) \
    AS_A_NUMBER(P, A) \
    AS_A_CONTAINER(P, A) \
    P(A, HALF(INDEX, index, L, S, LOCAL)) \
    P(A, HALF(INDEX, index, S, L, STACK)) \
    P(A, (SET_INDEX, set_index, S, L, L, STACK)) \
    P(A, (SET_INDEX, set_index, L, L, S, STACK)) \
    P(A, HALF(GET_FIELD, get_field, S, S, LOCAL)) \
    P(A, HALF(SET_FIELD, set_field, S, L, STACK)) \
    P(A, HALF(SET_FIELD, set_field, L, S, STACK)) \
    P(A, HALF(METHOD, method, S, S, STACK)) \
    P(A, HALF(RECEIVER, receiver, S, S, STACK)) \
    P(A, HALF(LENGTH, length, S, S, STACK)) \
    P(A, HALF(RETURN, return, S, S, STACK)) \
    P(A, HALF(JUMP_IF_TRUE, jump_if_true, S, S, STACK)) \
    P(A, HALF(JUMP_IF_FALSE, jump_if_false, S, S, STACK))

#define AS_AN_INDEX(P, A) \
    P(A, HALF(INDEX, index, S, L, STACK)) \
    P(A, HALF(INDEX, index, S, L, LOCAL)) \
    P(A, HALF(INDEX, index, S, S, STACK)) \
    P(A, HALF(INDEX, index, S, G, STACK))
#define AS_A_TERM(P, A) \
    P(A, HALF(ADD, add, K, S, STACK)) \
    P(A, HALF(ADD, add, K, S, LOCAL)) \
    P(A, HALF(ADD, add, S, S, STACK)) \
    P(A, HALF(ADD, add, S, S, LOCAL)) \
    P(A, HALF(REMAINDER, remainder, K, S, STACK)) \
    P(A, HALF(REMAINDER, remainder, K, S, LOCAL))
#define AS_A_BOUND(P, A) \
    P(A, HALF(LESS, less, S, S, JUMP)) \
    P(A, HALF(GREATER_EQUAL, greater_equal, S, S, JUMP)) \
    P(A, HALF(GREATER, greater, S, S, JUMP)) \
    P(A, HALF(LESS_EQUAL, less_equal, S, S, JUMP))

#define AS_AN_ARGUMENT(P, A) \
    P(A, HALF(GET_LOCAL, get_local, S, S, STACK)) \
    P(A, HALF(CONSTANT, constant, S, S, STACK)) \
    P(A, HALF(GET_FIELD, get_field, L, S, STACK)) \
    P(A, HALF(CALL_KNOWN, call_known, S, S, STACK)) \
    P(A, HALF(CALL_METHOD, call_method, S, S, STACK))
#define AS_A_COUNTER(P, A, limit) \
    P(A, HALF(LESS, less, limit, L, JUMP)) \
    P(A, HALF(LESS_EQUAL, less_equal, limit, L, JUMP))
#define AS_A_RESULT(P, A) \
    P(A, HALF(RETURN, return, S, S, STACK)) \
    P(A, HALF(SET_FIELD, set_field, S, L, STACK))

/* The first changes nothing, and lends its result to the second. */
#define EACH_LOAN(P) \
    AS_ANYTHING(P, HALF(GET_FIELD, get_field, L, S, STACK)) \
    AS_ANYTHING(P, HALF(INDEX, index, L, L, STACK)) \
    AS_ANYTHING(P, HALF(INDEX, index, K, L, STACK)) \
    AS_ANYTHING(P, HALF(GET_CAPTURE, get_capture, S, S, STACK)) \
    AS_ANYTHING(P, HALF(GET_GLOBAL, get_global, S, S, STACK)) \
    AS_A_CONTAINER(P, HALF(INDEX, index, L, G, STACK)) \
    AS_A_NUMBER(P, HALF(LENGTH, length, L, S, STACK)) \
    P(HALF(CONSTANT, constant, S, S, STACK), HALF(EQUAL, equal, S, L, JUMP)) \
    P(HALF(CONSTANT, constant, S, S, STACK), \
      HALF(NOT_EQUAL, not_equal, S, L, JUMP)) \
    P(HALF(RECEIVER, receiver, L, S, STACK), HALF(POP, pop, S, S, STACK)) \
    AS_AN_INDEX(P, HALF(ADD, add, K, L, STACK)) \
    AS_AN_INDEX(P, HALF(SUBTRACT, subtract, K, L, STACK)) \
    AS_AN_INDEX(P, HALF(REMAINDER, remainder, K, L, STACK)) \
    AS_A_TERM(P, HALF(MULTIPLY, multiply, K, L, STACK)) \
    AS_A_TERM(P, HALF(MULTIPLY, multiply, L, K, STACK)) \
    AS_A_TERM(P, HALF(MULTIPLY, multiply, L, L, STACK)) \
    AS_A_BOUND(P, HALF(ADD, add, K, L, STACK)) \
    P(HALF(LENGTH, length, L, S, STACK), HALF(RETURN, return, S, S, STACK))

/* The first never jumps, and the second simply follows. */
#define EACH_SEQUENCE(P) \
    AS_AN_ARGUMENT(P, HALF(GET_LOCAL, get_local, S, S, STACK)) \
    AS_AN_ARGUMENT(P, HALF(CONSTANT, constant, S, S, STACK)) \
    AS_AN_ARGUMENT(P, HALF(GET_FIELD, get_field, L, S, STACK)) \
    AS_AN_ARGUMENT(P, HALF(ADD, add, K, L, STACK)) \
    AS_AN_ARGUMENT(P, HALF(SUBTRACT, subtract, K, L, STACK)) \
    AS_AN_ARGUMENT(P, HALF(METHOD, method, L, S, STACK)) \
    AS_AN_ARGUMENT(P, HALF(RECEIVER, receiver, L, S, STACK)) \
    AS_A_COUNTER(P, HALF(ADD, add, K, L, SAME), K) \
    AS_A_COUNTER(P, HALF(ADD, add, K, L, SAME), L) \
    AS_A_COUNTER(P, HALF(ADD, add, L, L, SAME), L) \
    AS_A_RESULT(P, HALF(ADD, add, S, S, STACK)) \
    AS_A_RESULT(P, HALF(NEW, new, G, S, STACK)) \
    AS_A_RESULT(P, HALF(SUBTRACT, subtract, S, S, STACK)) \
    AS_A_RESULT(P, HALF(REMAINDER, remainder, K, S, STACK)) \
    AS_A_RESULT(P, HALF(REMAINDER, remainder, L, S, STACK)) \
    P(HALF(NEW, new, G, S, STACK), HALF(SET_LOCAL, set_local, S, S, STACK)) \
    P(HALF(SET_LOCAL, set_local, L, S, STACK), \
      HALF(SET_LOCAL, set_local, L, S, STACK)) \
    AS_A_BOUND(P, HALF(INDEX, index, K, S, STACK)) \
    AS_A_BOUND(P, HALF(GET_FIELD, get_field, S, S, STACK)) \
    AS_A_TERM(P, HALF(INDEX, index, K, S, STACK)) \
    AS_A_TERM(P, HALF(INDEX, index, L, S, STACK)) \
    AS_A_TERM(P, HALF(INDEX, index, S, S, STACK)) \
    AS_A_TERM(P, HALF(GET_FIELD, get_field, S, S, STACK)) \
    AS_A_RESULT(P, HALF(INDEX, index, S, S, STACK)) \
    AS_A_RESULT(P, HALF(ADD, add, K, S, STACK))

#define EACH_HANDLER(plain, form, loan, sequence) \
    EACH_OP(plain) EACH_FORM(form) EACH_LOAN(loan) EACH_SEQUENCE(sequence)

#define HALF_NAME(op, handler, a, b, c, to) op##_##a##b##c##_##to
#define PASTED(first, second) first##_THEN_##second
#define PASTE(first, second) PASTED(first, second)
#define PAIR_NAME(A, B) PASTE(HALF_NAME A, HALF_NAME B)
#define AS_PAIR(A, B) PAIR_NAME(A, B),
enum {
    LAST_FORM = AFTER_THE_FORMS - 1,
    EACH_LOAN(AS_PAIR) EACH_SEQUENCE(AS_PAIR) HANDLER_COUNT
};

#endif
