// Do not edit. Tangled from chapters 12 21

/* Making functions, calling them and returning. */
#ifndef VM_OP_CALLS_H
#define VM_OP_CALLS_H

#include "vm/operands.h"
#include "vm/builtins.h"

GC_INLINE void copy_registers(Run *to, const Run *from) {
    to->pc = from->pc;
    to->sp = from->sp;
    to->fp = from->fp;
    to->frame = from->frame;
}

/* Calls `slow(vm, ...)` with the registers where it can change them. */
#define OUT_OF_LINE(r, outcome, slow, ...) \
    do { \
        copy_registers(&(r)->vm->run, r); \
        (outcome) = slow((r)->vm, __VA_ARGS__); \
        copy_registers(r, &(r)->vm->run); \
    } while (0)

GC_INLINE bool has_room(const Run *r, const Function *function) {
    return GC_LIKELY(r->frame != r->vm->frames_end) &&
           GC_LIKELY(gc_word(r->sp) + function->stack_size * sizeof(Value) <
                     gc_word(r->vm->stack_end));
}

GC_INLINE bool can_enter(const Run *r, const Function *function, size_t count) {
    return GC_LIKELY(function->arity == count) && has_room(r, function);
}

/* The arguments are on the stack. The call owns `below` more slots. */
GC_INLINE bool begin_call(Run *r, Function *function, size_t count,
                          size_t below) {
    Frame *frame = r->frame++;
    frame->pc = r->pc;
    frame->fp = r->fp;
    frame->base = r->sp - (count + below);
    r->fp = r->sp - count - 1;
    r->pc = function->code;
    r->jumped = true;
    for (uint32_t i = function->locals; GC_UNLIKELY(i > 0); i--)
        push(r, NULL_VALUE);
    return true;
}

GC_INLINE bool enter(Run *r, Function *function, size_t count, size_t below) {
    bool ready = can_enter(r, function, count);
    if (!ready) {
        if (r->pace >= HURRIED)
            return false;
        OUT_OF_LINE(r, ready, prepare_call, function, count);
    }
    return ready && begin_call(r, function, count, below);
}

GC_INLINE bool enter_closure(Run *r, Value callee, size_t count, size_t below) {
    if (!enter(r, function_of(callee), count, below))
        return false;
    r->frame[-1].closure = closure_of(callee);
    return true;
}

GC_INLINE bool op_closure(Run *r) {
    uint32_t count = *r->pc++;
    Closure *closure =
        new_object(r, KIND_CLOSURE, sizeof *closure + count * sizeof(Value));
    if (!closure)
        return false;
    closure->function = (Function *)(uintptr_t)read_value(r);
    closure->cell_count = count;
    while (count > 0)
        closure->cells[--count] = *--r->sp;
    return give(r, value_of(closure));
}

/* The callee is on the stack, under its arguments. */
GC_INLINE bool call(Run *r, uint32_t count) {
    Value callee = *(r->sp - count - 1);
    if (has_type(callee, KIND_CLOSURE))
        return enter_closure(r, callee, count, 1);
    if (r->pace >= HURRIED)
        return false;
    bool called = false;
    OUT_OF_LINE(r, called, call_other, count);
    return called;
}

/* Takes over the callee, and puts it under the arguments. */
GC_INLINE void insert_callee(Run *r, Value callee, uint32_t count) {
    Value *slot = r->sp++;
    for (; count > 0; count--, slot--)
        slot[0] = slot[-1];
    *slot = callee;
}

GC_INLINE bool call_borrowed(Run *r) {
    bool stays_held = r->sources == FROM_L;
    Value callee = take(r).value;
    uint32_t count = *r->pc++;
    if (has_type(callee, KIND_CLOSURE)) {
        if (stays_held || GC_LIKELY(closure_of(callee)->cell_count == 0))
            return enter_closure(r, callee, count, 0); /* needs no slot 0 */
        if (can_enter(r, function_of(callee), count)) {
            insert_callee(r, retain(callee), count);
            return enter_closure(r, callee, count, 1);
        }
    }
    if (r->pace >= HURRIED)
        return false;
    insert_callee(r, retain(callee), count);
    return call(r, count);
}

GC_INLINE bool call_constant(Run *r) {
    Value callee = take(r).value;
    uint32_t count = *r->pc++;
    if ((callee & 0xFF) != BUILTIN_TAG || callee >= builtin_value(BUILTIN_puts))
        return false;
    Value result =
        call_builtin(r->vm, (uint32_t)(callee / 256), r->sp - count, count);
    if (result == NOTHING)
        return false;
    pop_to(r, r->sp - count);
    return give(r, result);
}

GC_INLINE bool op_call(Run *r) {
    if (r->sources == FROM_K && r->pace >= HURRIED)
        return call_constant(r);
    if (r->sources != FROM_S)
        return call_borrowed(r);
    return call(r, *r->pc++);
}

GC_INLINE bool op_return(Run *r) {
    Value result = keep(take(r));
    pop_to(r, r->frame[-1].base);
    const Frame *frame = --r->frame;
    push(r, result);
    r->pc = frame->pc;
    r->fp = frame->fp;
    return true;
}

#endif
