// Do not edit. Tangled from chapters 13 21

/* Classes, instances and bound methods. An instance's GcTypeId is its shape,
 * which says what its class is and how many fields it has room for. */
#ifndef VALUE_CLASS_H
#define VALUE_CLASS_H

#include "value/function.h"
#include "value/table.h"

typedef struct Class {
    GcObject header;
    Value constructor; /* a closure, or null */
    Table methods; /* from name to closure */
    Table fields; /* from name to slot, for every instance with room */
    GcTypeId shape; /* for new instances; 0 if one must be made */
    GcTypeId spilled; /* for instances that have outgrown their slots */
    uint32_t slots; /* in `shape` */
    const Function *planner; /* the constructor, if it has a plan for `shape` */
    char name[];
} Class;

typedef struct Instance {
    GcObject header;
    Value slots[]; /* NOTHING until assigned; if spilled, one Table pointer */
} Instance;

typedef struct Bound {
    GcObject header;
    Value receiver, method;
} Bound;

GC_INLINE Class *class_of(Value value) {
    return (Class *)object_of(value);
}

GC_INLINE Bound *bound_of(Value value) {
    return (Bound *)object_of(value);
}

GC_INLINE bool is_instance(Value value) {
    return is_reference(value) && object_of(value)->type >= KIND_INSTANCE;
}

GC_INLINE Value *slots_of(Value instance) {
    return ((Instance *)object_of(instance))->slots;
}

GC_INLINE const GcType *shape_of(const GcHeap *heap, Value instance) {
    return &heap->types[object_of(instance)->type].type;
}

GC_INLINE Class *instance_class(const GcHeap *heap, Value instance) {
    return (Class *)shape_of(heap, instance)->owner;
}

/* Empties the two tables into a new class. */
Value class_new(GcHeap *heap, Value name, Table *methods, Table *fields);
void class_trace(GcHeap *heap, GcObject *object, GcVisit *visit);
void class_finalize(GcHeap *heap, GcObject *object);
bool class_reshape(GcHeap *heap, Class *class);

/* The field's slot, which may hold NOTHING; or nullptr if there is none. */
Value *field_find(const GcHeap *heap, Value instance, Value name);

/* Retains the value. Returns false if memory ran out. */
bool field_set(GcHeap *heap, Value instance, Value name, Value value);

GC_INLINE Table **table_in(GcObject *instance) {
    return (Table **)(void *)((Instance *)instance)->slots;
}

/* The table that a spilled instance keeps its fields in; otherwise nullptr. */
GC_INLINE Table *spilled_fields(const GcHeap *heap, Value instance) {
    return shape_of(heap, instance)->trace ? *table_in(object_of(instance))
                                           : nullptr;
}

/* An instance with no field assigned, or NOTHING. */
GC_INLINE Value instance_new(GcHeap *heap, Class *class) {
    if (GC_UNLIKELY(!class->shape) && !class_reshape(heap, class))
        return NOTHING;
    size_t room = class->slots ? class->slots : 1; /* spilling needs one */
    Instance *instance = gc_new_object(heap, class->shape,
                                       sizeof *instance + room * sizeof(Value));
    for (size_t i = 0; instance && i < room; i++)
        instance->slots[i] = NOTHING;
    return value_of(instance);
}

#endif
