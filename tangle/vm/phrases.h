// Do not edit. Tangled from chapters 21

/* The phrases that have a routine of their own: P(step, step, ...). */
#ifndef VM_PHRASES_H
#define VM_PHRASES_H

#include "vm/steps.h"

#define EACH_PHRASE(P) \
    AS_ANYTHING(P, FIELD(LOAN)) \
    AS_ANYTHING(P, ELEMENT(LOAN)) \
    AS_ANYTHING(P, ITEM(LOAN)) \
    AS_ANYTHING(P, CAPTURE(LOAN)) \
    AS_ANYTHING(P, GLOBAL(LOAN)) \
    AS_A_CONTAINER(P, STEP(INDEX, index, L, G, LOAN)) \
    AS_A_NUMBER(P, STEP(LENGTH, length, L, S, LOAN)) \
    P(STEP(LENGTH, length, L, S, LOAN), BARE(RETURN, return)) \
    P(FIELD(LOAN), BARE(FIRST, first)) \
    P(FIELD(LOAN), BARE(LAST, last)) \
    P(STEP(CONSTANT, constant, S, S, LOAN), STEP(EQUAL, equal, S, L, JUMP)) \
    P(STEP(CONSTANT, constant, S, S, LOAN), \
      STEP(NOT_EQUAL, not_equal, S, L, JUMP)) \
    P(STEP(RECEIVER, receiver, L, S, LOAN), BARE(POP, pop)) \
    AS_AN_INDEX(P, PLUS(LOAN)) \
    AS_AN_INDEX(P, MINUS(LOAN)) \
    AS_AN_INDEX(P, STEP(ADD, add, L, L, LOAN)) \
    AS_AN_INDEX(P, STEP(SUBTRACT, subtract, L, L, LOAN)) \
    AS_AN_INDEX(P, STEP(REMAINDER, remainder, K, L, LOAN)) \
    AS_A_TERM(P, STEP(MULTIPLY, multiply, K, L, LOAN)) \
    AS_A_TERM(P, STEP(MULTIPLY, multiply, L, K, LOAN)) \
    AS_A_TERM(P, STEP(MULTIPLY, multiply, L, L, LOAN)) \
    P(MINUS(LOAN), STEP(DIVIDE, divide, K, S, STACK)) \
    P(MINUS(LOAN), STEP(DIVIDE, divide, K, S, LOCAL)) \
    P(STEP(ADD, add, L, L, LOAN), STEP(DIVIDE, divide, K, S, LOCAL)) \
    AS_A_TERM(P, STEP(ADD, add, L, L, LOAN)) \
    AS_A_BOUND(P, PLUS(LOAN)) \
    AS_A_PATH(P, FIELD(LOAN)) \
    AS_A_PATH(P, ELEMENT(LOAN)) \
    AND_THEN_USED(P, STEP(INDEX, index, L, G, LOAN), \
                  STEP(INDEX, index, L, S, LOAN)) \
    AND_THEN_USED(P, STEP(INDEX, index, L, G, LOAN), \
                  STEP(INDEX, index, K, S, LOAN)) \
    AS_A_BOUND(P, FIELD(LOAN), STEP(INDEX, index, L, S, LOAN), \
               STEP(INDEX, index, K, S, LOAN)) \
    AS_A_BOUND(P, FIELD(LOAN), STEP(INDEX, index, L, S, LOAN), \
               STEP(GET_FIELD, get_field, S, S, LOAN)) \
    P(MINUS(LOAN), STEP(INDEX, index, S, L, LOAN), MINUS(LOAN), \
      BARE(INDEX, index)) \
    P(MINUS(LOAN), STEP(INDEX, index, S, L, LOAN), \
      STEP(INDEX, index, L, S, LOAN), STEP(ADD, add, K, S, STACK)) \
    P(ELEMENT(LOAN), MINUS(LOAN), STEP(INDEX, index, S, S, LOAN), \
      STEP(ADD, add, K, S, STACK)) \
    P(FIELD(LOAN), STEP(INDEX, index, L, S, LOAN), BARE(RETURN, return)) \
    P(FIELD(LOAN), STEP(INDEX, index, S, L, LOAN), BARE(RETURN, return)) \
    AS_A_CONTAINER(P, PLUS(LOAN), STEP(INDEX, index, S, L, LOAN)) \
    AS_A_CONTAINER(P, MINUS(LOAN), STEP(INDEX, index, S, L, LOAN)) \
    AS_BOTH_SIDES(P, FIELD(LOAN)) \
    AS_BOTH_SIDES(P, ELEMENT(LOAN)) \
    AS_A_BOUND(P, FIELD(LOAN), PLUS(LOAN)) \
    AS_A_BOUND(P, PLUS(LOAN), FIELD(LOAN)) \
    P(ELEMENT(LOAN), PLUS(LOAN), BARE(INDEX, index)) \
    P(ELEMENT(LOAN), MINUS(LOAN), BARE(INDEX, index)) \
    P(FIELD(LOAN), FIELD(LOAN), BARE(INDEX, index)) \
    P(FIELD(LOAN), ELEMENT(LOAN), BARE(INDEX, index)) \
    P(GLOBAL(LOAN), STEP(REMAINDER, remainder, K, S, LOAN), \
      STEP(INDEX, index, S, L, STACK)) \
    P(GLOBAL(LOAN), STEP(REMAINDER, remainder, K, S, LOAN), \
      STEP(INDEX, index, S, G, STACK)) \
    P(FIELD(LOAN), STEP(LENGTH, length, S, S, LOAN), \
      STEP(LESS, less, S, L, JUMP)) \
    P(FIELD(LOAN), FIELD(LOAN), STEP(SET_INDEX, set_index, L, S, STACK)) \
    P(FIELD(LOAN), FIELD(LOAN), BARE(SET_FIELD, set_field)) \
    AS_A_TERM(P, GLOBAL(LOAN), STEP(MULTIPLY, multiply, K, S, LOAN)) \
    AS_A_TERM(P, FIELD(LOAN), STEP(MULTIPLY, multiply, K, S, LOAN)) \
    UPDATED(P, FIELD(LOAN), STEP(SET_FIELD, set_field, S, L, STACK)) \
    UPDATED(P, GLOBAL(LOAN), BARE(SET_GLOBAL, set_global)) \
    UPDATED(P, CAPTURE(LOAN), BARE(SET_CAPTURE, set_capture)) \
    AS_AN_ARGUMENT(P, VARIABLE) \
    AS_AN_ARGUMENT(P, LITERAL) \
    AS_AN_ARGUMENT(P, FIELD(STACK)) \
    AS_AN_ARGUMENT(P, ELEMENT(STACK)) \
    AS_AN_ARGUMENT(P, CAPTURE(STACK)) \
    AS_AN_ARGUMENT(P, PLUS(STACK)) \
    AS_AN_ARGUMENT(P, MINUS(STACK)) \
    AS_AN_ARGUMENT(P, STEP(METHOD, method, L, S, STACK)) \
    AS_AN_ARGUMENT(P, STEP(RECEIVER, receiver, L, S, STACK)) \
    WITH_AN_ARGUMENT(P, KNOWN_CALL, VARIABLE) \
    WITH_AN_ARGUMENT(P, KNOWN_CALL, FIELD(STACK)) \
    WITH_AN_ARGUMENT(P, KNOWN_CALL, STEP(RECEIVER, receiver, L, S, STACK)) \
    WITH_AN_ARGUMENT(P, METHOD_CALL, STEP(METHOD, method, L, S, STACK)) \
    WITH_AN_ARGUMENT(P, METHOD_CALL, FIELD(LOAN), BARE(METHOD, method)) \
    P(FIELD(LOAN), BARE(METHOD, method), METHOD_CALL) \
    P(VARIABLE, PLUS(STACK), KNOWN_CALL) \
    P(VARIABLE, MINUS(STACK), KNOWN_CALL) \
    P(VARIABLE, STEP(CALL, call, L, S, STACK)) \
    P(VARIABLE, STEP(CALL, call, K, S, STACK)) \
    P(ELEMENT(STACK), STEP(CALL, call, L, S, STACK)) \
    P(CAPTURE(STACK), STEP(CALL, call, L, S, STACK)) \
    P(VARIABLE, VARIABLE, STEP(CALL, call, L, S, STACK)) \
    P(VARIABLE, ELEMENT(STACK), STEP(CALL, call, L, S, STACK)) \
    P(VARIABLE, BARE(CALL, call)) \
    P(ELEMENT(STACK), BARE(CALL, call)) \
    P(CAPTURE(STACK), BARE(CALL, call)) \
    P(VARIABLE, CAPTURE(STACK)) \
    P(CAPTURE(STACK), CAPTURE(STACK)) \
    P(BARE(POP, pop), STEP(METHOD, method, L, S, STACK), METHOD_CALL) \
    P(BARE(SHARE_CELL, get_local), BARE(SHARE_CELL, get_local)) \
    P(BARE(SHARE_CELL, get_local), BARE(CLOSURE, closure)) \
    P(BARE(CLOSURE, closure), KNOWN_CALL) \
    P(BARE(CLOSURE, closure), BARE(RETURN, return)) \
    AND_CONSTRUCT(P, VARIABLE) \
    AND_CONSTRUCT(P, LITERAL) \
    AND_CONSTRUCT(P, VARIABLE, VARIABLE) \
    AND_CONSTRUCT(P, LITERAL, LITERAL) \
    AS_A_RESULT(P, CONSTRUCTION) \
    P(CONSTRUCTION, BARE(SET_LOCAL, set_local)) \
    AS_A_RESULT(P, BARE(ADD, add)) \
    AS_A_RESULT(P, STEP(ADD, add, K, S, STACK)) \
    AS_A_RESULT(P, BARE(SUBTRACT, subtract)) \
    AS_A_RESULT(P, STEP(REMAINDER, remainder, K, S, STACK)) \
    AS_A_RESULT(P, STEP(REMAINDER, remainder, L, S, STACK)) \
    AS_A_RESULT(P, BARE(INDEX, index)) \
    AS_A_RESULT(P, BARE(FLAT_HASH, flat_hash)) \
    AS_A_RESULT(P, BARE(APPEND, append)) \
    AS_A_RESULT(P, STEP(APPEND, append, L, S, STACK)) \
    P(BARE(EQUAL, equal), BARE(RETURN, return)) \
    P(STEP(EQUAL, equal, L, S, STACK), BARE(RETURN, return)) \
    P(STEP(EQUAL, equal, K, S, STACK), BARE(RETURN, return)) \
    P(BARE(NOT_EQUAL, not_equal), BARE(RETURN, return)) \
    P(STEP(NOT_EQUAL, not_equal, L, S, STACK), BARE(RETURN, return)) \
    P(BARE(LESS, less), BARE(RETURN, return)) \
    P(BARE(GREATER, greater), BARE(RETURN, return)) \
    P(STEP(REMAINDER, remainder, K, S, STACK), BARE(SET_GLOBAL, set_global)) \
    P(STEP(REMAINDER, remainder, K, S, STACK), \
      STEP(NOT_EQUAL, not_equal, K, S, JUMP)) \
    P(STEP(REMAINDER, remainder, K, L, LOAN), \
      STEP(NOT_EQUAL, not_equal, K, S, JUMP)) \
    AS_A_BOUND(P, STEP(INDEX, index, K, S, STACK)) \
    AS_A_BOUND(P, BARE(GET_FIELD, get_field)) \
    AS_A_TERM(P, STEP(INDEX, index, K, S, STACK)) \
    AS_A_TERM(P, STEP(INDEX, index, L, S, STACK)) \
    AS_A_TERM(P, BARE(INDEX, index)) \
    AS_A_TERM(P, BARE(GET_FIELD, get_field)) \
    AS_A_TERM(P, BARE(MULTIPLY, multiply)) \
    AS_AN_INDEX(P, BARE(ADD, add)) \
    AS_AN_INDEX(P, STEP(ADD, add, L, S, STACK)) \
    AS_AN_INDEX(P, STEP(SUBTRACT, subtract, K, S, STACK)) \
    AS_AN_INDEX(P, STEP(REMAINDER, remainder, K, S, STACK)) \
    P(FIELD(STACK), BARE(LEAVE, leave)) \
    P(FIELD(STACK), STEP(NOT_EQUAL, not_equal, K, L, JUMP)) \
    P(BARE(OR, or), LITERAL) \
    P(VARIABLE, FIELD(STACK), BARE(CHECK_ADD, check_add)) \
    P(VARIABLE, LITERAL, BARE(CHECK_ADD, check_add)) \
    P(LITERAL, VARIABLE, BARE(CHECK_ADD, check_add)) \
    P(LITERAL, FIELD(STACK), BARE(CHECK_ADD, check_add)) \
    P(BARE(CHECK_ADD, check_add), LITERAL) \
    AND_LOOP(P, PLUS(SAME)) \
    AND_LOOP(P, STEP(ADD, add, L, L, SAME)) \
    AND_LOOP(P, PLUS(SAME), PLUS(SAME)) \
    AND_LOOP(P, BARE(POP, pop), PLUS(SAME)) \
    AND_LOOP(P, STEP(ADD, add, S, L, SAME), PLUS(SAME)) \
    AND_LOOP(P, STEP(REMAINDER, remainder, K, S, LOCAL), PLUS(SAME)) \
    AND_LOOP(P, STEP(APPEND, append, K, L, SAME), PLUS(SAME)) \
    AND_LOOP(P, STEP(APPEND, append, L, L, SAME), PLUS(SAME)) \
    AND_LOOP(P, (SET_INDEX, set_index, S, L, L, STACK), PLUS(SAME)) \
    AND_LOOP(P, (SET_INDEX, set_index, K, L, L, STACK), PLUS(SAME)) \
    AND_LOOP(P, (SET_INDEX, set_index, K, L, L, STACK), \
             STEP(ADD, add, L, L, SAME)) \
    AND_NEXT_ELEMENT(P, BARE(POP, pop)) \
    AND_NEXT_ELEMENT(P, BARE(SET_LOCAL, set_local)) \
    AND_NEXT_ELEMENT(P, STEP(ADD, add, S, L, SAME)) \
    AND_NEXT_ELEMENT(P, STEP(APPEND, append, S, L, SAME)) \
    AND_NEXT_ELEMENT(P, STEP(APPEND, append, L, L, SAME)) \
    P(PLUS(SAME), STEP(LESS_EQUAL, less_equal, K, L, JUMP)) \
    P(PLUS(SAME), STEP(LESS_EQUAL, less_equal, L, L, JUMP)) \
    P(STEP(ADD, add, L, L, SAME), STEP(LESS_EQUAL, less_equal, L, L, JUMP)) \
    P(PLUS(SAME), STEP(LENGTH, length, L, S, LOAN), \
      STEP(LESS, less, S, L, JUMP)) \
    P(PLUS(SAME), STEP(LENGTH, length, L, S, LOAN), \
      STEP(LESS_EQUAL, less_equal, S, L, JUMP)) \
    P(PLUS(SAME), GLOBAL(LOAN), STEP(LESS, less, S, L, JUMP)) \
    P(PLUS(SAME), FIELD(LOAN), STEP(LESS, less, S, L, JUMP)) \
    P(PLUS(SAME), FIELD(LOAN), STEP(LENGTH, length, S, S, LOAN), \
      STEP(LESS, less, S, L, JUMP)) \
    P(PLUS(SAME), ELEMENT(LOAN), STEP(LESS, less, L, S, JUMP)) \
    P(MINUS(SAME), ELEMENT(LOAN), STEP(GREATER, greater, L, S, JUMP)) \
    P(STEP(APPEND, append, L, L, SAME), STEP(LENGTH, length, L, S, LOAN), \
      STEP(LESS, less, L, S, JUMP)) \
    P(STEP(SET_LOCAL, set_local, L, S, STACK), \
      STEP(SET_LOCAL, set_local, L, S, STACK), \
      STEP(JUMP_IF_TRUE, jump_if_true, L, S, STACK)) \
    P(PLUS(SAME), MINUS(SAME), STEP(LESS_EQUAL, less_equal, L, L, JUMP)) \
    P(MINUS(SAME), STEP(GREATER, greater, K, L, JUMP)) \
    P(MINUS(SAME), STEP(GREATER_EQUAL, greater_equal, K, L, JUMP)) \
    AND_RETURN(P, STEP(GREATER_EQUAL, greater_equal, K, L, JUMP)) \
    AND_RETURN(P, STEP(GREATER, greater, K, L, JUMP)) \
    AND_RETURN(P, STEP(NOT_EQUAL, not_equal, K, L, JUMP)) \
    AND_RETURN(P, STEP(JUMP_IF_TRUE, jump_if_true, L, S, STACK)) \
    AND_RETURN(P, FIELD(LOAN), BARE(JUMP_IF_TRUE, jump_if_true)) \
    AND_RETURN(P, STEP(GREATER_EQUAL, greater_equal, L, L, JUMP)) \
    AND_RETURN(P, BARE(JUMP_IF_FALSE, jump_if_false)) \
    AND_RETURN(P, BARE(SET_CAPTURE, set_capture)) \
    AND_RETURN(P, BARE(POP, pop)) \
    AND_RETURN(P, STEP(SET_FIELD, set_field, S, L, STACK)) \
    AND_RETURN(P, STEP(SET_FIELD, set_field, L, L, STACK)) \
    AND_TEST(P, ELEMENT(LOCAL)) \
    AND_TEST(P, FIELD(LOCAL)) \
    AND_TEST(P, STEP(ADD, add, S, S, LOCAL)) \
    AND_TEST(P, STEP(SET_LOCAL, set_local, L, S, STACK)) \
    AND_TEST(P, STEP(LESS, less, K, L, JUMP)) \
    P(ELEMENT(LOCAL), ELEMENT(LOAN), (SET_INDEX, set_index, S, L, L, STACK), \
      (SET_INDEX, set_index, L, L, L, STACK)) \
    P(STEP(NOT_EQUAL, not_equal, K, L, JUMP), PLUS(SAME)) \
    P(STEP(NOT_EQUAL, not_equal, L, L, JUMP), PLUS(SAME)) \
    P(PLUS(SAME), STEP(NOT_EQUAL, not_equal, K, L, JUMP)) \
    P(ELEMENT(LOCAL), ITEM(LOCAL)) \
    P(ITEM(LOCAL), ITEM(LOCAL)) \
    P(ITEM(STACK), ITEM(STACK)) \
    P(BARE(POP, pop), BARE(POP, pop)) \
    P(STEP(SET_FIELD, set_field, S, L, STACK), BARE(JUMP, jump)) \
    P(FIELD(LOCAL), FIELD(LOCAL)) \
    P(STEP(SET_LOCAL, set_local, L, S, STACK), \
      STEP(SET_LOCAL, set_local, L, S, STACK)) \
    P(LITERAL, BARE(JUMP, jump)) \
    P(STEP(SET_LOCAL, set_local, K, S, STACK), BARE(JUMP, jump)) \
    P(STEP(SET_LOCAL, set_local, L, S, STACK), BARE(JUMP, jump)) \
    P(STEP(LEAVE, leave, L, S, STACK), BARE(JUMP, jump)) \
    P(BARE(POP, pop), BARE(JUMP, jump))

constexpr int PHRASE_MAX = 4; /* steps */

#define FOLD_1(join, F, step) F step
#define FOLD_2(join, F, step, ...) \
    join(F step __VA_OPT__(, FOLD_1(join, F, __VA_ARGS__)))
#define FOLD_3(join, F, step, ...) \
    join(F step __VA_OPT__(, FOLD_2(join, F, __VA_ARGS__)))
#define FOLD(join, F, step, ...) join(F step, FOLD_3(join, F, __VA_ARGS__))

#define PASTED(first, ...) first##__VA_OPT__(_THEN_##__VA_ARGS__)
#define PASTE(...) PASTED(__VA_ARGS__)
#define PHRASE_NAME(...) FOLD(PASTE, FORM_NAME, __VA_ARGS__)
#define AS_PHRASE(...) PHRASE_NAME(__VA_ARGS__),
enum { LAST_FORM = AFTER_THE_FORMS - 1, EACH_PHRASE(AS_PHRASE) HANDLER_COUNT };

#endif
