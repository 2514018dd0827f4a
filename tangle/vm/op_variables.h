// Do not edit. Tangled from chapters 12

/* Instructions that copy a variable to the stack, or move a value into one. */
#ifndef VM_OP_VARIABLES_H
#define VM_OP_VARIABLES_H

#include "vm/operands.h"

GC_INLINE bool op_constant(Run *r) {
    return give(r, retain(read_value(r)));
}

GC_INLINE bool op_get_local(Run *r) {
    return give(r, retain(r->fp[*r->pc++]));
}

GC_INLINE bool op_get_global(Run *r) {
    return give(r, retain(r->vm->stack[*r->pc++]));
}

GC_INLINE bool op_pop(Run *r) {
    drop(r, take(r));
    return true;
}

GC_INLINE bool op_set_local(Run *r) {
    Value value = keep(take(r));
    replace(r->vm->heap, &r->fp[*r->pc++], value);
    return true;
}

GC_INLINE bool op_set_global(Run *r) {
    Value value = keep(take(r));
    replace(r->vm->heap, &r->vm->stack[*r->pc++], value);
    return true;
}

#endif
