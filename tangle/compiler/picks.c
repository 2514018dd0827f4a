// Do not edit. Tangled from chapters 21

/* Compiling a call of a function that only picks the smaller or the larger. */
#include "compiler/compiler.h"

/* The steps of fn(a, b) { if (a < b) { a } else { b } }. */
enum { LEFT, RIGHT, COMPARE, TEST, THEN, THEN_END, ELSE, ELSE_END, STEPS };
static const Op pattern[STEPS] = {OP_GET_LOCAL,     OP_GET_LOCAL, OP_LESS,
                                  OP_JUMP_IF_FALSE, OP_GET_LOCAL, OP_RETURN,
                                  OP_GET_LOCAL,     OP_RETURN};

/* Whether the body begins so, with any ordering for the <. Fills in `step`. */
static bool match(const Callee *callee, const Instruction *step[STEPS]) {
    int n = 0;
    for (uint32_t i = 0; i < callee->length && n < STEPS; i++) {
        Op op = callee->body[i].op;
        if (op == OP_LABEL || op == OP_NOTHING)
            continue;
        if (pattern[n] != (op > OP_LESS && op <= OP_LESS_EQUAL ? OP_LESS : op))
            return false;
        step[n++] = &callee->body[i];
    }
    return n == STEPS;
}

bool compile_pick(Compiler *c, const Callee *callee, const Ast *call,
                  const Origin *origin) {
    const Instruction *step[STEPS];
    if (callee->is_method || call->count != 2 || !match(callee, step))
        return false;
    const Instruction *otherwise = &callee->body[step[TEST]->number];
    if (step[LEFT]->number != 1 || step[RIGHT]->number != 2 ||
        step[THEN]->number * step[ELSE]->number != 2 ||
        otherwise < step[THEN_END] || otherwise > step[ELSE])
        return false;
    bool less =
        step[COMPARE]->op == OP_LESS || step[COMPARE]->op == OP_LESS_EQUAL;
    bool larger = less == (step[THEN]->number == 2);
    compile_expression(c, call->right);
    compile_expression(c, call->right->next);
    emit(c, OP_PICK, larger, step[COMPARE]->span)->origin = origin;
    return true;
}
