// Do not edit. Tangled from chapters 13 21

/* Instructions on classes and instances. */
#ifndef VM_OP_OBJECTS_H
#define VM_OP_OBJECTS_H

#include "vm/op_calls.h"

GC_INLINE bool op_class(Run *r) {
    if (r->pace >= HURRIED)
        return false;
    Value *parts = r->sp - 3;
    Value class = class_new(r->vm->heap, parts[0], table_of(parts[1]),
                            table_of(parts[2]));
    pop_to(r, parts);
    return class != NOTHING && give(r, class);
}

/* A new instance of the callee; or NOTHING. */
GC_INLINE Value instantiate(const Run *r, Value callee) {
    if (has_type(callee, KIND_CLASS))
        return instance_new(r->vm->heap, class_of(callee));
    return vm_fail(r->vm, "type", "new needs class, not %s", type_name(callee));
}

/* The instance is on the stack, under the arguments. */
GC_INLINE bool initialise(Run *r, const Class *class, uint32_t count) {
    if (class->constructor == NULL_VALUE)
        return count == 0 || check_arity(r->vm, class->name, 0, 0, count);
    return enter(r, function_of(class->constructor), count, 1);
}

/* Moves the arguments straight into a new instance. */
GC_INLINE Instance *fill_in(Run *r, const Class *class, uint32_t count,
                            size_t slots, size_t planned) {
    const Value *plan = class->planner->plan;
    Instance *instance =
        new_object(r, class->shape, sizeof *instance + slots * sizeof(Value));
    if (GC_UNLIKELY(!instance))
        return nullptr;
    r->sp -= count;
    while (GC_UNLIKELY(slots > planned))
        instance->slots[--slots] = NOTHING;
#pragma GCC unroll 4
    while (slots-- > 0)
        instance->slots[slots] =
            is_reference(plan[slots]) ? r->sp[plan[slots] / 4] : plan[slots];
    return instance;
}

GC_INLINE Instance *follow_plan(Run *r, const Class *class, uint32_t count) {
    size_t slots = class->slots, planned = class->planner->plan_length;
    if (r->pace >= HURRIED && GC_LIKELY(slots == planned)) {
        if (slots == 2)
            return fill_in(r, class, count, 2, 2);
        if (slots == 3)
            return fill_in(r, class, count, 3, 3);
        if (slots == 4)
            return fill_in(r, class, count, 4, 4);
    }
    return fill_in(r, class, count, slots, planned);
}

GC_INLINE bool can_construct(const Run *r, Value callee, uint32_t count) {
    if (!has_type(callee, KIND_CLASS))
        return false;
    Value constructor = class_of(callee)->constructor;
    return constructor == NULL_VALUE
               ? count == 0
               : can_enter(r, function_of(constructor), count);
}

GC_INLINE bool has_plan(Value callee, uint32_t count) {
    const Function *planner =
        has_type(callee, KIND_CLASS) ? class_of(callee)->planner : nullptr;
    return GC_LIKELY(planner) && GC_LIKELY(planner->arity == count);
}

GC_INLINE bool construct_borrowed(Run *r) {
    Value callee = take(r).value;
    uint32_t count = *r->pc++;
    if (has_plan(callee, count)) {
        Instance *made = follow_plan(r, class_of(callee), count);
        return made && give(r, gc_word(made));
    }
    if (r->pace == IN_A_PHRASE)
        return false;
    if (r->pace >= HURRIED && !can_construct(r, callee, count))
        return false;
    Value instance = instantiate(r, callee);
    if (instance == NOTHING)
        return false;
    insert_callee(r, instance, count);
    return initialise(r, class_of(callee), count);
}

GC_INLINE bool op_new(Run *r) {
    if (r->sources != FROM_S)
        return construct_borrowed(r);
    uint32_t count = *r->pc++;
    Value *slot = r->sp - count - 1, class = *slot;
    if (has_plan(class, count)) {
        Instance *made = follow_plan(r, class_of(class), count);
        if (made)
            replace(r->vm->heap, slot, gc_word(made));
        return made != nullptr;
    }
    if (r->pace >= HURRIED && !can_construct(r, class, count))
        return false;
    Value instance = instantiate(r, class);
    if (instance == NOTHING)
        return false;
    replace(r->vm->heap, slot, instance); /* the instance holds the class */
    return initialise(r, class_of(class), count);
}

/* The slot that the site's field has in this object, if a cache knows it. */
GC_INLINE bool is_cached(const Run *r, uint32_t *site, Value object,
                         Value **slot) {
    FieldCache *cache = cache_at(site);
    if (covers(cache, object)) {
        *slot = &slots_of(object)[cache->slot];
        return true;
    }
    const Property *known = known_property(r->vm, site, object);
    if (known && !known->function) {
        GcTypeId rank = known->shape;
        rank += known->slot == cache->slot;
        if (GC_UNLIKELY(rank >= cache->shape)) {
            if (r->pace >= HURRIED)
                return false;
            revise_cache(cache, known);
        }
        *slot = &slots_of(object)[known->slot];
        return true;
    }
    if (r->pace != IN_A_PHRASE && is_instance(object)) {
        const Table *spilled = spilled_fields(r->vm->heap, object);
        return spilled && is_hinted(spilled, read_wide(site),
                                    *hint_for(r->vm, site), slot);
    }
    return false;
}

/* A field instruction's operands: two words of name and two of cache. */
GC_INLINE uint32_t *read_site(Run *r) {
    r->pc += 4;
    return r->pc - 4;
}

GC_INLINE bool op_get_field(Run *r) {
    Operand object = take(r);
    uint32_t *site = read_site(r);
    Value *slot = nullptr;
    if (is_cached(r, site, object.value, &slot) &&
        GC_LIKELY(*slot != NOTHING)) {
        Value field = retain(*slot);
        drop(r, object);
        return give(r, field);
    }
    if (r->pace >= HURRIED)
        return false;
    return finish(r, object, NO_OPERAND,
                  property_get(r->vm, object.value, site));
}

GC_INLINE bool op_set_field(Run *r) {
    Operand value = take(r), object = take(r);
    uint32_t *site = read_site(r);
    Value *slot = nullptr;
    if (is_cached(r, site, object.value, &slot)) {
        replace(r->vm->heap, slot, keep(value));
        drop(r, object);
        return true;
    }
    if (r->pace >= HURRIED)
        return false;
    bool done = property_set(r->vm, object.value, site, value.value);
    drop(r, value);
    drop(r, object);
    return done;
}

#endif
