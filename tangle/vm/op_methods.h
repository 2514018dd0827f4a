// Do not edit. Tangled from chapters 21

/* Calling a method without making a bound method. METHOD leaves two slots: a
 * function's address, tagged as an integer, and the receiver; or, for a field,
 * a null address and the field's value. */
#ifndef VM_OP_METHODS_H
#define VM_OP_METHODS_H

#include "vm/op_objects.h"

GC_INLINE bool give_method(Run *r, Value function, Operand receiver) {
    push(r, function);
    return give(r, keep(receiver));
}

GC_INLINE bool op_method(Run *r) {
    Operand object = take(r);
    uint32_t *site = read_site(r);
    r->pc += 6;
    if (has_type(object.value, site[4]))
        return give_method(r, read_wide(site + 6), object);
    if (has_type(object.value, site[5]))
        return give_method(r, read_wide(site + 8), object);
    const Property *known = known_property(r->vm, site, object.value);
    if (GC_LIKELY(known) && GC_LIKELY(known->function)) {
        if (GC_UNLIKELY(site[5] == 0)) {
            size_t entry = site[4] != 0;
            Value function = gc_word(known->function) + 1;
            site[4 + entry] = known->shape;
            memcpy(site + 6 + 2 * entry, &function, sizeof function);
        }
        return give_method(r, gc_word(known->function) + 1, object);
    }
    Value *field = nullptr;
    if (is_cached(r, site, object.value, &field) && *field != NOTHING) {
        push(r, gc_word(nullptr) + 1);
        return finish(r, object, NO_OPERAND, retain(*field));
    }
    if (r->pace >= HURRIED)
        return false;
    Function *function = nullptr;
    Value callee = method_lookup(r->vm, object.value, site, &function);
    push(r, gc_word(function) + 1);
    return finish(r, object, NO_OPERAND, callee);
}

GC_INLINE bool op_call_method(Run *r) {
    uint32_t count = *r->pc++;
    Value *slot = r->sp - count - 2;
    Function *function = (Function *)(uintptr_t)(*slot - 1);
    if (GC_LIKELY(function))
        return enter(r, function, count, 2);
    if (has_type(slot[1], KIND_CLOSURE))
        return enter_closure(r, slot[1], count, 2);
    if (r->pace >= HURRIED)
        return false;
    for (r->sp--; slot < r->sp; slot++)
        slot[0] = slot[1];
    return call(r, count);
}

GC_INLINE bool op_call_known(Run *r) {
    size_t owned = *r->pc++;
    Function *function = (Function *)(uintptr_t)read_value(r);
    size_t arity = *r->pc;
    r->pc += 2;
    if (has_room(r, function))
        return begin_call(r, function, arity, owned - arity);
    return enter(r, function, function->arity, owned - arity);
}

GC_INLINE bool op_receiver(Run *r) {
    Operand object = take(r);
    uint32_t *site = read_site(r);
    if (has_type(object.value, site[2]))
        return give(r, keep(object));
    if (known_property(r->vm, site, object.value)) {
        site[2] = object_of(object.value)->type;
        return give(r, keep(object));
    }
    if (r->pace >= HURRIED)
        return false;
    return finish(r, object, NO_OPERAND,
                  method_lookup(r->vm, object.value, site, &(Function *){}));
}

GC_INLINE bool op_leave(Run *r) {
    Value result = keep(take(r));
    uint32_t count = *r->pc++;
    pop_to(r, r->sp - count);
    return give(r, result);
}

#endif
