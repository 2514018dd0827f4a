// Do not edit. Tangled from chapters 12 15 21

/* How instructions get their operands and give their results. An instruction
 * must keep or drop each operand that it takes, even when it fails. */
#ifndef VM_OPERANDS_H
#define VM_OPERANDS_H

#include "vm/vm.h"

GC_INLINE void push(Run *r, Value value) {
    *r->sp++ = value;
}

GC_INLINE Value read_value(Run *r) {
    r->pc += 2;
    return read_wide(r->pc - 2);
}

GC_INLINE bool jump_if(Run *r, bool taken) {
    if (!taken) {
        r->pc++;
        return true;
    }
    r->pc += (int32_t)*r->pc;
    r->jumped = true;
    return true;
}

typedef struct Operand {
    Value value;
    bool owned; /* or else borrowed */
    bool constant; /* and so, for an operator, of the kind that it likes best */
} Operand;

/* The last operand is taken first. */
GC_INLINE Operand take(Run *r) {
    unsigned source = r->sources % 4;
    r->sources /= 4;
    if (source == FROM_L)
        return (Operand){r->local = r->fp[*r->pc++], .owned = false};
    if (source == FROM_K)
        return (Operand){read_value(r), .constant = true};
    if (source == FROM_G)
        return (Operand){r->vm->stack[*r->pc++], .owned = false};
    if (r->lent > 0) {
        Operand operand = {r->loan, .owned = false};
        r->loan = r->earlier_loan;
        r->lent--;
        return operand;
    }
    return (Operand){*--r->sp, .owned = true};
}

GC_INLINE Value keep(Operand operand) {
    return operand.owned ? operand.value : retain(operand.value);
}

GC_INLINE void drop(Run *r, Operand operand) {
    if (operand.owned)
        release(r->vm->heap, operand.value);
}

/* Takes over the result. */
GC_INLINE bool give(Run *r, Value result) {
    if (r->destination == TO_LOCAL) {
        replace(r->vm->heap, &r->fp[*r->pc++], result);
        return true;
    }
    if (r->destination == TO_SAME) {
        release(r->vm->heap, r->local);
        r->fp[*r->pc++] = result;
        return true;
    }
    if (r->destination == TO_LOAN) {
        GC_CHECK(r->lent < 2);
        if (is_reference(result))
            object_of(result)->ref_count--;
        r->earlier_loan = r->loan;
        r->loan = result;
        r->lent++;
        return true;
    }
    GC_CHECK(r->lent == 0);
    push(r, result);
    return true;
}

/* Drops both operands, and returns whether there is a result. */
GC_INLINE bool settle(Run *r, Operand a, Operand b, Value result) {
    if (r->pace >= HURRIED && result == NOTHING)
        return false;
    drop(r, a);
    drop(r, b);
    return GC_LIKELY(result != NOTHING);
}

GC_INLINE bool finish(Run *r, Operand a, Operand b, Value result) {
    return settle(r, a, b, result) && give(r, result);
}

#define NO_OPERAND ((Operand){NOTHING, .owned = false})

/* Pops and releases values until sp comes down to `floor`. */
GC_INLINE void pop_to(Run *r, const Value *floor) {
    while (r->sp > floor)
        release(r->vm->heap, *--r->sp);
}

GC_INLINE void *new_object(const Run *r, GcTypeId type, size_t size) {
    if (r->pace >= HURRIED)
        return gc_ready_object(r->vm->heap, type, size);
    return gc_new_object(r->vm->heap, type, size);
}

GC_INLINE Value displaced(const Run *r) {
    if (r->destination == TO_LOCAL)
        return r->fp[*r->pc];
    if (r->destination == TO_SAME)
        return r->local;
    return displaced_by_next(r->vm, r->pc, r->sp, r->fp, r->frame);
}

/* Whether no one will hold the operand once the result has been stored. */
GC_INLINE bool disposable(const Run *r, Operand operand) {
    if (!is_reference(operand.value))
        return false;
    const GcObject *object = object_of(operand.value);
    if (object->flags & GC_KEY)
        return false;
    uint32_t others = object->ref_count - operand.owned;
    return others == 0 || (others == 1 && displaced(r) == operand.value);
}

#endif
