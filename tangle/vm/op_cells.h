// Do not edit. Tangled from chapters 13 21

/* Instructions on captured variables. A cell is in a slot of the function that
 * declares the variable, and among the captures of each that names it. */
#ifndef VM_OP_CELLS_H
#define VM_OP_CELLS_H

#include "vm/operands.h"

GC_INLINE bool op_make_cell(Run *r) {
    Value *slot = &r->fp[*r->pc++];
    Cell *cell = new_object(r, KIND_CELL, sizeof *cell);
    if (!cell)
        return false;
    cell->value = *slot;
    *slot = value_of(cell);
    return true;
}

GC_INLINE Value read_cell(Run *r) {
    return r->fp[*r->pc++];
}

GC_INLINE Value read_capture(Run *r) {
    return r->frame[-1].closure->cells[*r->pc++];
}

GC_INLINE bool op_get_cell(Run *r) {
    return give(r, retain(*inside(read_cell(r))));
}

GC_INLINE bool op_get_capture(Run *r) {
    Value captured = read_capture(r);
    if (!is_reference(captured) || object_of(captured)->type != KIND_CELL)
        return give(r, retain(captured));
    return give(r, retain(*inside(captured)));
}

GC_INLINE bool op_share_capture(Run *r) {
    return give(r, retain(read_capture(r)));
}

GC_INLINE bool op_set_cell(Run *r) {
    Value value = keep(take(r));
    replace(r->vm->heap, inside(read_cell(r)), value);
    return true;
}

GC_INLINE bool op_set_capture(Run *r) {
    Value value = keep(take(r));
    replace(r->vm->heap, inside(read_capture(r)), value);
    return true;
}

#endif
