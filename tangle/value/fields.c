// Do not edit. Tangled from chapters 13 21

/* Finding and adding an instance's fields. */
#include "value/class.h"

constexpr int SLOTS_MAX = 64; /* unless the class's own methods assign more */

static void spilled_trace(GcHeap *heap, GcObject *object, GcVisit *visit) {
    table_trace(heap, *table_in(object), visit);
}

static void spilled_finalize(GcHeap *heap, GcObject *object) {
    gc_buffer_free(heap, (*table_in(object))->entries);
    gc_buffer_free(heap, *table_in(object));
}

Value *field_find(const GcHeap *heap, Value instance, Value name) {
    const Table *spilled = spilled_fields(heap, instance);
    if (spilled)
        return table_find(spilled, name);
    const Value *slot =
        table_find(&instance_class(heap, instance)->fields, name);
    if (!slot || small_of(*slot) >= shape_of(heap, instance)->words)
        return nullptr;
    return &slots_of(instance)[small_of(*slot)];
}

/* Copies the assigned fields into a new table, or returns nullptr. */
static Table *gather_fields(GcHeap *heap, Value instance) {
    Table fields = {};
    const Entry *names = instance_class(heap, instance)->fields.entries;
    bool ok = true;
    for (uint32_t i = 0; ok && i < shape_of(heap, instance)->words; i++)
        if (slots_of(instance)[i] != NOTHING)
            ok = table_set(heap, &fields, names[i].key, slots_of(instance)[i]);
    Table *table = ok ? gc_buffer_alloc(heap, sizeof *table) : nullptr;
    if (table)
        *table = fields;
    else
        table_clear(heap, &fields);
    return table;
}

static bool spill(GcHeap *heap, Value instance) {
    Class *class = instance_class(heap, instance);
    if (!class->spilled)
        class->spilled =
            gc_type_new(heap, &(GcType){.trace = spilled_trace,
                                        .finalize = spilled_finalize,
                                        .owner = &class->header});
    Table *table = class->spilled ? gather_fields(heap, instance) : nullptr;
    if (!table)
        return false;
    for (uint32_t i = 0; i < shape_of(heap, instance)->words; i++)
        release(heap, slots_of(instance)[i]); /* the table holds it now */
    *table_in(object_of(instance)) = table;
    gc_retype(heap, object_of(instance), class->spilled);
    return true;
}

bool field_set(GcHeap *heap, Value instance, Value name, Value value) {
    Value *slot = field_find(heap, instance, name);
    if (slot) {
        replace(heap, slot, retain(value));
        return true;
    }
    Class *class = instance_class(heap, instance);
    Table *known = &class->fields;
    if (known->count < SLOTS_MAX && !table_find(known, name)) {
        if (!table_set(heap, known, name, small(known->count)))
            return false;
        class->shape = 0; /* later instances will have room for it */
        class->planner = nullptr;
    }
    return (spilled_fields(heap, instance) || spill(heap, instance)) &&
           table_set(heap, spilled_fields(heap, instance), name, value);
}
