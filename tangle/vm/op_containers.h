// Do not edit. Tangled from chapters 12 21

/* Instructions on arrays and hashes. */
#ifndef VM_OP_CONTAINERS_H
#define VM_OP_CONTAINERS_H

#include "vm/operands.h"
#include "vm/builtins.h"

GC_INLINE bool op_array(Run *r) {
    uint32_t count = *r->pc++;
    Array *array = array_new(r->vm->heap, count);
    if (!array)
        return false;
    r->sp -= count;
    for (uint32_t i = 0; i < count; i++)
        array_add(array, r->sp[i]);
    return give(r, value_of(array));
}

GC_INLINE bool op_hash(Run *r) {
    uint32_t count = *r->pc++;
    Value result = hash_literal(r->vm, r->sp - count, count);
    if (r->pace >= HURRIED && result == NOTHING)
        return false;
    pop_to(r, r->sp - count);
    return result != NOTHING && give(r, result);
}

GC_INLINE uint64_t position(Value index) {
    return (index - 1) >> 1 | (index - 1) << 63;
}

/* Whether this is an array and an index within it. */
GC_INLINE bool has_element(Value container, Value index) {
    return has_type(container, KIND_ARRAY) &&
           GC_LIKELY(position(index) < array_of(container)->count);
}

GC_INLINE Value *element(Value array, Value index) {
    return &array_of(array)->items[position(index)];
}

/* Does all of SET_INDEX if the hint is right, and otherwise nothing. */
GC_INLINE bool store_by_hint(Run *r, Operand hash, Operand key, Operand item,
                             uint32_t hint) {
    Value *found = nullptr;
    if (!has_type(hash.value, KIND_HASH) ||
        !is_hinted(table_of(hash.value), key.value, hint, &found))
        return false;
    replace(r->vm->heap, found, keep(item));
    drop(r, key);
    drop(r, hash);
    return true;
}

GC_INLINE void fetch_element(const Array *array, size_t i) {
    if (i < array->count) {
        GC_FETCH(array->items[i], 0);
        GC_FETCH(array->items[i], 56);
    }
}

GC_INLINE bool op_index(Run *r) {
    Operand index = take(r), container = take(r);
    if (GC_UNLIKELY(!has_element(container.value, index.value))) {
        uint32_t *found_at = &r->vm->last_found;
        if (index.constant) {
            Value *found = nullptr;
            found_at = hint_for(r->vm, r->pc);
            if (has_type(container.value, KIND_HASH) &&
                is_hinted(table_of(container.value), index.value, *found_at,
                          &found))
                return finish(r, container, NO_OPERAND, retain(*found));
            if (r->pace == IN_A_PHRASE)
                return false;
        }
        const Value *slot = hash_slot(container.value, index.value, found_at);
        if (slot)
            return finish(r, index, container, retain(*slot));
        if (r->pace == IN_A_PHRASE)
            return false;
        return finish(r, container, index,
                      index_get(r->vm, container.value, index.value));
    }
    Value item = retain(*element(container.value, index.value));
    if (r->destination == TO_LOCAL && !index.constant && is_reference(item))
        fetch_element(array_of(container.value), position(index.value) + 1);
    drop(r, container);
    return give(r, item);
}

GC_INLINE bool op_set_index(Run *r) {
    Operand item = take(r), index = take(r), container = take(r);
    bool done = true;
    if (has_element(container.value, index.value)) {
        replace(r->vm->heap, element(container.value, index.value), keep(item));
    } else {
        if (index.constant) {
            uint32_t *hint = hint_for(r->vm, r->pc);
            if (store_by_hint(r, container, index, item, *hint))
                return true;
            if (r->pace == IN_A_PHRASE)
                return false;
            hash_slot(container.value, index.value, hint); /* for next time */
        }
        if (!index.constant &&
            store_by_hint(r, container, index, item, r->vm->last_found))
            return true;
        done = index_set(r->vm, container.value, index.value, item.value);
        if (r->pace >= HURRIED && !done)
            return false;
        drop(r, item);
        drop(r, index);
    }
    drop(r, container);
    return done;
}

GC_INLINE bool op_append(Run *r) {
    Operand item = take(r), array = take(r);
    if (GC_UNLIKELY(!has_type(array.value, KIND_ARRAY) ||
                    item.value == array.value || !disposable(r, array))) {
        if (r->pace >= HURRIED)
            return false;
        return finish(r, array, item,
                      push_copy(r->vm, array.value, item.value));
    }
    Array *same = array_of(array.value);
    if (GC_UNLIKELY(same->count == same->capacity)) {
        if (r->pace == IN_A_PHRASE)
            return false;
        if (!array_grow(r->vm->heap, same))
            return finish(r, array, item, NOTHING);
    }
    array_add(same, keep(item));
    return give(r, keep(array));
}

GC_INLINE bool op_length(Run *r) {
    Operand a = take(r);
    if (has_type(a.value, KIND_ARRAY))
        return finish(r, a, NO_OPERAND, small(array_of(a.value)->count));
    if (r->pace == IN_A_PHRASE)
        return false;
    return finish(r, a, NO_OPERAND, builtin_len(r->vm, &(Value){a.value}, 1));
}

GC_INLINE bool leave_to_builtin(Run *r, uint32_t number, Operand a) {
    if (r->pace == IN_A_PHRASE)
        return false;
    return finish(r, a, NO_OPERAND,
                  call_builtin(r->vm, number, &(Value){a.value}, 1));
}

GC_INLINE bool end_of(Run *r, uint32_t builtin) {
    Operand a = take(r);
    if (!has_element(a.value, small(0)))
        return leave_to_builtin(r, builtin, a);
    const Array *array = array_of(a.value);
    uint32_t i = builtin == BUILTIN_last ? array->count - 1 : 0;
    return finish(r, a, NO_OPERAND, retain(array->items[i]));
}

GC_INLINE bool op_first(Run *r) {
    return end_of(r, BUILTIN_first);
}

GC_INLINE bool op_last(Run *r) {
    return end_of(r, BUILTIN_last);
}

GC_INLINE bool op_rest(Run *r) {
    Operand a = take(r);
    if (!has_element(a.value, small(0)) || !disposable(r, a))
        return leave_to_builtin(r, BUILTIN_rest, a);
    Array *same = array_of(a.value);
    Value gone = same->items[0];
    same->count--;
    memmove(same->items, same->items + 1, same->count * sizeof gone);
    release(r->vm->heap, gone);
    return give(r, keep(a));
}

GC_INLINE bool op_flat_hash(Run *r) {
    uint32_t count = *r->pc++ / 2;
    Hash *hash = new_object(r, KIND_HASH, sizeof *hash + count * sizeof(Entry));
    if (!hash)
        return false;
    hash->table = (Table){.entries = hash->near,
                          .count = count,
                          .used = count,
                          .capacity = count};
    for (; count > 0; r->sp -= 2)
        hash->near[--count] = (Entry){r->sp[-2], r->sp[-1]};
    return give(r, value_of(hash));
}

#endif
