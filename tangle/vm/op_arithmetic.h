// Do not edit. Tangled from chapters 12 21

/* Operators. Small integers are handled here, and need no dropping. */
#ifndef VM_OP_ARITHMETIC_H
#define VM_OP_ARITHMETIC_H

#include "vm/operands.h"

#include <stdckdint.h>

/* With a = 2x + 1 and b = 2y + 1, computes 2(x op y) + 1 if that is easy. */
GC_INLINE bool small_arithmetic(Op op, int64_t a, int64_t b, int64_t *result) {
    if (op == OP_ADD)
        return !ckd_add(result, a, b - 1);
    if (op == OP_SUBTRACT)
        return !ckd_sub(result, a, b - 1);
    if (op == OP_MULTIPLY) {
        bool fits = !ckd_mul(result, a >> 1, b - 1);
        *result |= 1;
        return fits;
    }
    if (GC_UNLIKELY(b <= 1))
        return false;
    *result =
        op == OP_DIVIDE ? (a - 1) / (b - 1) * 2 + 1 : (a - 1) % (b - 1) + 1;
    return true;
}

GC_INLINE bool both_small(Operand a, Operand b) {
    if (a.constant || b.constant)
        return GC_LIKELY(is_small(a.constant ? b.value : a.value));
    return GC_LIKELY(is_small(a.value)) && GC_LIKELY(is_small(b.value));
}

GC_INLINE bool binary(Run *r, Op op) {
    Operand b = take(r), a = take(r);
    int64_t result = 0;
    if (both_small(a, b) &&
        GC_LIKELY(small_arithmetic(op, (int64_t)a.value, (int64_t)b.value,
                                   &result))) {
        r->local = NOTHING;
        if (is_reference((Value)result))
            unreachable();
        return give(r, (Value)result);
    }
    if (r->pace == IN_A_PHRASE)
        return false;
    if (op == OP_ADD && is_short_string(a.value) && is_short_string(b.value) &&
        a.value % 256 + b.value % 256 <= 8 * SHORT_STRING_MAX + 4) {
        Value tail = (b.value & ~(Value)0xFF) << (a.value & 0xF8);
        return give(r, a.value + (b.value & 0xF8) + tail);
    }
    if (op == OP_ADD && is_string(a.value) && is_string(b.value))
        return finish(
            r, a, b,
            string_join(r->vm->heap, a.value, b.value, disposable(r, a)));
    if (r->pace >= HURRIED)
        return false;
    return finish(r, a, b, arithmetic(r->vm, op, a.value, b.value));
}

#define DEFINE_OPERATOR(handler, family, op) \
    GC_INLINE bool op_##handler(Run *r) { \
        return family(r, op); \
    }

DEFINE_OPERATOR(add, binary, OP_ADD)
DEFINE_OPERATOR(subtract, binary, OP_SUBTRACT)
DEFINE_OPERATOR(multiply, binary, OP_MULTIPLY)
DEFINE_OPERATOR(divide, binary, OP_DIVIDE)
DEFINE_OPERATOR(remainder, binary, OP_REMAINDER)

GC_INLINE bool give_truth(Run *r, bool truth) {
    if (r->destination == TO_JUMP)
        return jump_if(r, truth);
    return give(r, boolean(truth));
}

GC_INLINE bool equality(Run *r, Op op) {
    Operand b = take(r), a = take(r);
    if (b.constant) {
        drop(r, a);
        return give_truth(r, (a.value == b.value) == (op == OP_EQUAL));
    }
    bool equal = values_equal(a.value, b.value);
    drop(r, a);
    drop(r, b);
    return give_truth(r, equal == (op == OP_EQUAL));
}

DEFINE_OPERATOR(equal, equality, OP_EQUAL)
DEFINE_OPERATOR(not_equal, equality, OP_NOT_EQUAL)

GC_INLINE bool order(Run *r, Op op) {
    Operand b = take(r), a = take(r);
    if (both_small(a, b))
        return give_truth(r, in_order(op, (int64_t)a.value, (int64_t)b.value));
    if (r->pace == IN_A_PHRASE)
        return false;
    Value truth = comparison(r->vm, op, a.value, b.value);
    return settle(r, a, b, truth) && give_truth(r, truth == TRUE_VALUE);
}

DEFINE_OPERATOR(less, order, OP_LESS)
DEFINE_OPERATOR(less_equal, order, OP_LESS_EQUAL)
DEFINE_OPERATOR(greater, order, OP_GREATER)
DEFINE_OPERATOR(greater_equal, order, OP_GREATER_EQUAL)

GC_INLINE bool op_negate(Run *r) {
    Operand a = take(r);
    return finish(r, a, NO_OPERAND, negate(r->vm, a.value));
}

GC_INLINE bool op_not(Run *r) {
    Operand a = take(r);
    return finish(r, a, NO_OPERAND, boolean(!is_truthy(a.value)));
}

GC_INLINE bool op_check_add(Run *r) {
    if (is_string(r->sp[-1]) && is_string(r->sp[-2]))
        return true;
    return is_small(r->sp[-2] & r->sp[-1]) ||
           check_addable(r->vm, r->sp[-2], r->sp[-1]);
}

GC_INLINE bool op_join(Run *r) {
    uint32_t count = *r->pc++;
    Value *pieces = r->sp - count;
    bool alone = is_reference(*pieces) && object_of(*pieces)->ref_count == 1;
    Value joined = string_join_all(r->vm->heap, pieces, count, alone);
    if (joined == NOTHING)
        return false;
    pop_to(r, pieces);
    return give(r, joined);
}

GC_INLINE bool op_pick(Run *r) {
    Operand b = take(r), a = take(r);
    bool larger = *r->pc++;
    if (GC_LIKELY(is_small(a.value & b.value))) {
        Value mask = -(Value)(((int64_t)a.value < (int64_t)b.value) == larger);
        return give(r, a.value ^ ((a.value ^ b.value) & mask));
    }
    if (r->pace >= HURRIED)
        return false;
    Value less = comparison(r->vm, OP_LESS, a.value, b.value);
    Value picked = (less == TRUE_VALUE) == larger ? b.value : a.value;
    return finish(r, a, b, less == NOTHING ? NOTHING : retain(picked));
}

#endif
