// Do not edit. Tangled from chapters 12

/* Jumps, the budget, and stopping. */
#ifndef VM_OP_CONTROL_H
#define VM_OP_CONTROL_H

#include "vm/operands.h"

GC_INLINE bool take_truth(Run *r) {
    Operand condition = take(r);
    drop(r, condition);
    return is_truthy(condition.value);
}

GC_INLINE bool op_jump(Run *r) {
    return jump_if(r, true);
}

GC_INLINE bool op_jump_if_true(Run *r) {
    return jump_if(r, take_truth(r));
}

GC_INLINE bool op_jump_if_false(Run *r) {
    return jump_if(r, !take_truth(r));
}

/* A deciding operand stays on the stack as the result; any other is dropped. */
GC_INLINE bool op_and(Run *r) {
    return jump_if(r, !is_truthy(r->sp[-1]) || !take_truth(r));
}

GC_INLINE bool op_or(Run *r) {
    return jump_if(r, is_truthy(r->sp[-1]) || take_truth(r));
}

GC_INLINE bool op_charge(Run *r) {
    r->vm->fuel -= *r->pc++;
    return GC_LIKELY(r->vm->fuel >= 0 && !r->vm->interrupted) ||
           vm_out_of_fuel(r->vm);
}

GC_INLINE bool op_halt(Run *r) {
    r->pc = nullptr;
    return false;
}

#endif
