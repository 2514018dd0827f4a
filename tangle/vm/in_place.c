// Do not edit. Tangled from chapters 12 13 17 21

/* Looking ahead to the variable, element or field that a result replaces. */
#include "vm/op_containers.h"
#include "vm/op_cells.h"

Value displaced_by_next(GcVm *vm, uint32_t *pc, Value *sp, Value *fp,
                        Frame *frame) {
    Run r = {.vm = vm, .pc = pc + HEAD, .sp = sp, .fp = fp, .frame = frame};
    uint32_t word = *pc;
    if (sources_in(word) % 4 != FROM_S)
        return NOTHING;
    r.sources = sources_in(word) / 4;
    switch (op_in(word)) {
    case OP_SET_LOCAL: return r.fp[*r.pc];
    case OP_SET_GLOBAL: return r.vm->stack[*r.pc];
    case OP_SET_INDEX: {
        Value index = take(&r).value, container = take(&r).value;
        if (has_element(container, index))
            return *element(container, index);
        const Value *slot = nullptr;
        if (has_type(container, KIND_HASH) && is_key(index))
            slot = table_find(table_of(container), index);
        if (has_type(container, KIND_WEAKMAP) && is_reference(index))
            return gc_map_get(r.vm->heap, holder_of(container),
                              object_of(index));
        return slot ? *slot : NOTHING;
    }
    case OP_SET_CELL: return *inside(read_cell(&r));
    case OP_SET_CAPTURE: return *inside(read_capture(&r));
    case OP_SET_FIELD: {
        Value object = take(&r).value;
        if (covers(cache_at(r.pc), object))
            return slots_of(object)[cache_at(r.pc)->slot];
        const Value *slot = is_instance(object) ? field_find(r.vm->heap, object,
                                                             read_wide(r.pc))
                                                : nullptr;
        return slot ? *slot : NOTHING;
    }
    case OP_LEAVE:
        return displaced_by_next(vm, r.pc + 1, sp - *r.pc, fp, frame);
    default: return NOTHING;
    }
}
