// Do not edit. Tangled from chapters 17 21 E

/* Indexing weak maps, storing in hashes, and the errors of indexing. */
#include "vm/vm.h"

#include <inttypes.h>

static bool check_array_index(GcVm *vm, Value container, Value index) {
    if (!has_type(container, KIND_ARRAY))
        vm_fail(vm, "type", "cannot index %s", type_name(container));
    else if (!is_integer(index))
        vm_fail(vm, "type", "cannot use %s as an array index",
                type_name(index));
    else
        return true;
    return false;
}

Value index_get(GcVm *vm, Value container, Value index) {
    if (has_type(container, KIND_HASH) && !check_key(vm, index))
        return NOTHING;
    if (has_type(container, KIND_WEAKMAP)) {
        if (!check_weak_key(vm, index))
            return NOTHING;
        GcWord value =
            gc_map_get(vm->heap, holder_of(container), object_of(index));
        return value ? retain(value) : NULL_VALUE;
    }
    return check_array_index(vm, container, index) ? NULL_VALUE : NOTHING;
}

bool index_set(GcVm *vm, Value container, Value index, Value item) {
    if (has_type(container, KIND_HASH) && has_type(index, KIND_STRING)) {
        String *key = (String *)object_of(index);
        if (key->home == 0)
            key->home = table_of(container)->used + 1;
    }
    if (has_type(container, KIND_HASH))
        return check_key(vm, index) &&
               table_set(vm->heap, table_of(container), index, item);
    if (has_type(container, KIND_WEAKMAP))
        return check_weak_key(vm, index) &&
               gc_map_set(vm->heap, holder_of(container), object_of(index),
                          item);
    if (check_array_index(vm, container, index))
        vm_fail(vm, "index",
                "index %" PRId64 " is outside an array of %" PRIu32,
                integer_of(index), array_of(container)->count);
    return false;
}

Value hash_literal(GcVm *vm, const Value *items, uint32_t count) {
    Value hash = value_of(hash_new(vm->heap, count / 2));
    for (uint32_t i = 0; hash != NOTHING && i < count; i += 2)
        if (!check_key(vm, items[i]) ||
            !table_set(vm->heap, table_of(hash), items[i], items[i + 1]))
            replace(vm->heap, &hash, NOTHING);
    return hash;
}
