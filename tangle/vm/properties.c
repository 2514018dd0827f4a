// Do not edit. Tangled from chapters 13 21

/* Reading and writing properties by name. */
#include "vm/vm.h"

static bool check_instance(GcVm *vm, Value object) {
    if (!is_instance(object))
        vm_fail(vm, "type", "%s has no properties", type_name(object));
    return is_instance(object);
}

static Value *field_at(GcVm *vm, Value instance, uint32_t *site) {
    Value *slot = field_find(vm->heap, instance, read_wide(site));
    if (slot && !spilled_fields(vm->heap, instance) &&
        slot - slots_of(instance) <= UINT16_MAX) {
        FieldCache cache = {.shape = object_of(instance)->type,
                            .slot = (uint16_t)(slot - slots_of(instance))};
        *cache_at(site) = cache;
        note_property(vm, (Property){.name = read_wide(site),
                                     .shape = cache.shape,
                                     .slot = cache.slot});
    }
    const Table *spilled = spilled_fields(vm->heap, instance);
    if (slot && spilled)
        *hint_for(vm, site) =
            (uint32_t)(((char *)slot - (char *)spilled->entries) /
                       sizeof(Entry));
    return slot;
}

/* The method's closure, borrowed; or a failure. */
static Value method_named(GcVm *vm, Value instance, Value name) {
    const Class *class = instance_class(vm->heap, instance);
    const Value *method = table_find(&class->methods, name);
    Text text = string_text(&name);
    return method ? *method
                  : vm_fail(vm, "property", "%s has no property '%.*s'",
                            class->name, (int)text.length, text.bytes);
}

Value property_get(GcVm *vm, Value object, uint32_t *site) {
    if (!check_instance(vm, object))
        return NOTHING;
    const Value *field = field_at(vm, object, site);
    if (field && *field != NOTHING)
        return retain(*field);
    Value method = method_named(vm, object, read_wide(site));
    Bound *bound = method == NOTHING
                       ? nullptr
                       : gc_new_object(vm->heap, KIND_BOUND, sizeof *bound);
    if (bound) {
        bound->receiver = retain(object);
        bound->method = retain(method);
    }
    return value_of(bound);
}

bool property_set(GcVm *vm, Value object, uint32_t *site, Value value) {
    if (!check_instance(vm, object))
        return false;
    Value *field = field_at(vm, object, site);
    if (field)
        replace(vm->heap, field, retain(value));
    return field || field_set(vm->heap, object, read_wide(site), value);
}

Value method_lookup(GcVm *vm, Value object, uint32_t *site,
                    Function **function) {
    if (!check_instance(vm, object))
        return NOTHING;
    Value name = read_wide(site);
    const Value *field = field_at(vm, object, site);
    if (field && *field != NOTHING)
        return retain(*field);
    Value method = method_named(vm, object, name);
    if (method == NOTHING)
        return NOTHING;
    *function = function_of(method);
    GcTypeId shape = object_of(object)->type;
    if (!field && !spilled_fields(vm->heap, object))
        note_property(
            vm,
            (Property){.name = name, .function = *function, .shape = shape});
    return retain(object);
}

void revise_cache(FieldCache *cache, const Property *missed) {
    bool is_below = missed->shape + 1 == cache->shape;
    bool is_above = missed->shape == cache->shape + cache->others + 1;
    if ((is_below || is_above) && missed->slot == cache->slot &&
        cache->others < UINT16_MAX) {
        cache->shape -= is_below;
        cache->others++;
        return;
    }
    *cache = (FieldCache){missed->shape, .slot = missed->slot};
}
