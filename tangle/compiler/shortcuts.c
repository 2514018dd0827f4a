// Do not edit. Tangled from chapters 21

/* Taking out the instructions whose outcome the compiler can see. */
#include "compiler/compiler.h"

static Instruction *first_from(Instruction *i) {
    while (i && (i->op == OP_LABEL || i->op == OP_NOTHING))
        i = i->next;
    return i;
}

/* The same place, or the label that a few jumps from there lead to. */
static Instruction *follow_jumps(Instruction *i) {
    for (int hops = 0; hops < 4 && first_from(i)->op == OP_JUMP; hops++)
        i = first_from(i)->target;
    return i;
}

static void foresee(Compiler *c, Instruction *read) {
    Instruction *user = first_from(follow_jumps(read->next));
    bool decides = read->op == OP_CONSTANT && is_test(user);
    if (!decides && user->op != OP_POP)
        return;
    if (user->next->op != OP_LABEL) {
        Instruction *label = new_instruction(c, OP_LABEL);
        label->next = user->next;
        user->next = label;
    }
    bool jumps =
        decides && is_truthy(read->value) == (user->op == OP_JUMP_IF_TRUE);
    read->op = OP_JUMP;
    read->target = jumps ? user->target : user->next;
}

static void straighten(Instruction *jump) {
    jump->target = follow_jumps(jump->target);
    Instruction *there = first_from(jump->target), *next = jump->next;
    if (is_test(jump) && next && next->op == OP_JUMP &&
        first_from(next->next) == there) {
        jump->op =
            jump->op == OP_JUMP_IF_TRUE ? OP_JUMP_IF_FALSE : OP_JUMP_IF_TRUE;
        jump->target = next->target;
        next->op = OP_NOTHING;
    } else if (jump->op == OP_JUMP && first_from(next) == there) {
        jump->op = OP_NOTHING;
    } else if (jump->op == OP_JUMP && there->op == OP_RETURN) {
        jump->op = OP_RETURN;
    }
}

static void prune(Instruction *head) {
    for (Instruction *i = head->next; i; i = i->next)
        if (i->op == OP_LABEL)
            i->number = 0;
    for (Instruction *i = head->next; i; i = i->next)
        if (is_jump(i))
            i->target->number++;
    bool reachable = true;
    Instruction *kept = head;
    for (Instruction *i = head->next; i; i = i->next) {
        if (i->op == OP_LABEL ? i->number > 0
                              : reachable && i->op != OP_NOTHING) {
            kept = kept->next = i;
            reachable = i->op != OP_JUMP && i->op != OP_RETURN;
        }
    }
    kept->next = nullptr;
}

void take_shortcuts(Compiler *c) {
    Instruction *head = &c->scope->head;
    for (Instruction *i = head->next; i; i = i->next)
        if (i->op == OP_CONSTANT || i->op == OP_GET_LOCAL ||
            i->op == OP_GET_GLOBAL)
            foresee(c, i);
    for (int round = 0; round < 3; round++) {
        for (Instruction *i = head->next; i; i = i->next)
            if (is_jump(i))
                straighten(i);
        prune(head);
    }
}
