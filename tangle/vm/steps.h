// Do not edit. Tangled from chapters 21

/* The steps that phrases are made of, and the ways to end a phrase. */
#ifndef VM_STEPS_H
#define VM_STEPS_H

#include "compiler/forms.h"

#define STEP(op, h, a, b, to) (op, h, a, b, S, to)
#define BARE(op, h) STEP(op, h, S, S, STACK)
#define FIELD(to) STEP(GET_FIELD, get_field, L, S, to)
#define ELEMENT(to) STEP(INDEX, index, L, L, to)
#define ITEM(to) STEP(INDEX, index, K, L, to)
#define GLOBAL(to) STEP(GET_GLOBAL, get_global, S, S, to)
#define CAPTURE(to) STEP(GET_CAPTURE, get_capture, S, S, to)
#define PLUS(to) STEP(ADD, add, K, L, to)
#define MINUS(to) STEP(SUBTRACT, subtract, K, L, to)

#define EITHER_SIDE(P, A, op, h, to) \
    P(A, STEP(op, h, S, S, to)) \
    P(A, STEP(op, h, S, L, to)) \
    P(A, STEP(op, h, L, S, to)) P(A, STEP(op, h, K, S, to))

#define AS_A_NUMBER(P, A) \
    EITHER_SIDE(P, A, ADD, add, STACK) \
    EITHER_SIDE(P, A, SUBTRACT, subtract, STACK) \
    P(A, STEP(ADD, add, S, L, SAME)) \
    P(A, STEP(MULTIPLY, multiply, K, S, STACK)) \
    P(A, STEP(REMAINDER, remainder, K, S, STACK)) \
    P(A, STEP(REMAINDER, remainder, K, S, LOCAL)) \
    EITHER_SIDE(P, A, EQUAL, equal, JUMP) \
    EITHER_SIDE(P, A, NOT_EQUAL, not_equal, JUMP) \
    EITHER_SIDE(P, A, LESS, less, JUMP) \
    EITHER_SIDE(P, A, GREATER_EQUAL, greater_equal, JUMP) \
    EITHER_SIDE(P, A, GREATER, greater, JUMP) \
    EITHER_SIDE(P, A, LESS_EQUAL, less_equal, JUMP)

#define AS_A_CONTAINER(P, ...) \
    P(__VA_ARGS__, STEP(INDEX, index, L, S, STACK)) \
    P(__VA_ARGS__, STEP(INDEX, index, K, S, STACK)) \
    P(__VA_ARGS__, BARE(GET_FIELD, get_field))
#define AS_A_TRUTH(P, ...) \
    P(__VA_ARGS__, BARE(JUMP_IF_TRUE, jump_if_true)) \
    P(__VA_ARGS__, BARE(JUMP_IF_FALSE, jump_if_false))

#define AS_ANYTHING(P, A) \
    AS_A_NUMBER(P, A) \
    AS_A_CONTAINER(P, A) \
    AS_A_TRUTH(P, A) \
    P(A, STEP(INDEX, index, L, S, LOCAL)) \
    P(A, STEP(INDEX, index, S, L, STACK)) \
    P(A, (SET_INDEX, set_index, S, L, L, STACK)) \
    P(A, (SET_INDEX, set_index, L, L, S, STACK)) \
    P(A, STEP(GET_FIELD, get_field, S, S, LOCAL)) \
    P(A, STEP(SET_FIELD, set_field, S, L, STACK)) \
    P(A, STEP(SET_FIELD, set_field, L, S, STACK)) \
    P(A, BARE(METHOD, method)) \
    P(A, BARE(RECEIVER, receiver)) \
    P(A, BARE(LENGTH, length)) P(A, BARE(RETURN, return))

#define AS_AN_INDEX(P, A) \
    P(A, STEP(INDEX, index, S, L, STACK)) \
    P(A, STEP(INDEX, index, S, L, LOCAL)) \
    P(A, BARE(INDEX, index)) P(A, STEP(INDEX, index, S, G, STACK))
#define IN_A_SUM(P, ...) \
    P(__VA_ARGS__, STEP(ADD, add, K, S, STACK)) \
    P(__VA_ARGS__, BARE(ADD, add)) \
    P(__VA_ARGS__, STEP(ADD, add, S, S, LOCAL))
#define AS_A_TERM(P, ...) \
    IN_A_SUM(P, __VA_ARGS__) \
    P(__VA_ARGS__, STEP(ADD, add, K, S, LOCAL)) \
    P(__VA_ARGS__, STEP(REMAINDER, remainder, K, S, STACK)) \
    P(__VA_ARGS__, STEP(REMAINDER, remainder, K, S, LOCAL))
#define AS_A_BOUND(P, ...) \
    P(__VA_ARGS__, STEP(LESS, less, S, S, JUMP)) \
    P(__VA_ARGS__, STEP(GREATER_EQUAL, greater_equal, S, S, JUMP)) \
    P(__VA_ARGS__, STEP(GREATER, greater, S, S, JUMP)) \
    P(__VA_ARGS__, STEP(LESS_EQUAL, less_equal, S, S, JUMP))

#define AND_THEN_USED(P, ...) \
    AS_A_CONTAINER(P, __VA_ARGS__) \
    AS_A_BOUND(P, __VA_ARGS__) \
    IN_A_SUM(P, __VA_ARGS__) \
    P(__VA_ARGS__, STEP(GREATER_EQUAL, greater_equal, K, S, JUMP)) \
    P(__VA_ARGS__, STEP(NOT_EQUAL, not_equal, K, S, JUMP)) \
    P(__VA_ARGS__, BARE(JUMP_IF_TRUE, jump_if_true))
#define AS_A_PATH(P, A) \
    AND_THEN_USED(P, A, STEP(INDEX, index, L, S, LOAN)) \
    AND_THEN_USED(P, A, STEP(INDEX, index, K, S, LOAN)) \
    AND_THEN_USED(P, A, STEP(GET_FIELD, get_field, S, S, LOAN))
#define AS_BOTH_SIDES(P, A) \
    AS_A_BOUND(P, A, A) \
    P(A, A, STEP(EQUAL, equal, S, S, JUMP)) \
    P(A, A, STEP(NOT_EQUAL, not_equal, S, S, JUMP)) \
    P(A, A, BARE(ADD, add)) \
    P(A, A, BARE(SUBTRACT, subtract)) P(A, A, BARE(MULTIPLY, multiply))
#define UPDATED(P, A, store) \
    P(A, STEP(ADD, add, K, S, LOAN), store) \
    P(A, STEP(ADD, add, L, S, LOAN), store) \
    P(A, STEP(SUBTRACT, subtract, K, S, LOAN), store) \
    P(A, A, STEP(ADD, add, S, S, LOAN), store)

#define VARIABLE BARE(GET_LOCAL, get_local)
#define LITERAL BARE(CONSTANT, constant)
#define KNOWN_CALL BARE(CALL_KNOWN, call_known)
#define METHOD_CALL BARE(CALL_METHOD, call_method)
#define CONSTRUCTION STEP(NEW, new, G, S, STACK)
#define AS_AN_ARGUMENT(P, A) \
    P(A, VARIABLE) \
    P(A, LITERAL) P(A, FIELD(STACK)) P(A, KNOWN_CALL) P(A, METHOD_CALL)
#define WITH_AN_ARGUMENT(P, call, ...) \
    P(__VA_ARGS__, VARIABLE, call) \
    P(__VA_ARGS__, LITERAL, call) P(__VA_ARGS__, FIELD(STACK), call)
#define AND_CONSTRUCT(P, ...) \
    P(__VA_ARGS__, CONSTRUCTION, BARE(SET_LOCAL, set_local)) \
    P(__VA_ARGS__, CONSTRUCTION, BARE(RETURN, return))
#define AS_A_RESULT(P, A) \
    P(A, BARE(RETURN, return)) P(A, STEP(SET_FIELD, set_field, S, L, STACK))

#define AND_LOOP(P, ...) \
    P(__VA_ARGS__, STEP(LESS, less, K, L, JUMP)) \
    P(__VA_ARGS__, STEP(LESS, less, L, L, JUMP))
#define AND_NEXT_ELEMENT(P, A) \
    P(A, PLUS(SAME), STEP(LENGTH, length, L, S, LOAN), \
      STEP(LESS, less, S, L, JUMP))
#define AND_RETURN(P, ...) \
    P(__VA_ARGS__, STEP(RETURN, return, L, S, STACK)) \
    P(__VA_ARGS__, STEP(RETURN, return, K, S, STACK))
#define AND_TEST(P, A) \
    P(A, STEP(EQUAL, equal, K, L, JUMP)) \
    P(A, STEP(NOT_EQUAL, not_equal, K, L, JUMP)) \
    P(A, STEP(NOT_EQUAL, not_equal, L, L, JUMP)) \
    P(A, STEP(LESS, less, K, L, JUMP)) \
    P(A, STEP(JUMP_IF_TRUE, jump_if_true, L, S, STACK)) \
    P(A, STEP(JUMP_IF_FALSE, jump_if_false, L, S, STACK))

#endif
