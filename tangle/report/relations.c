// Do not edit. Tangled from chapters 14 17

/* Naming the edges that the trace functions visit. */
#include "report/report.h"

typedef struct Visitor {
    RelationVisit *visit;
    void *data;
} Visitor;

static void relate(const Visitor *visitor, Value child, const char *what,
                   Value which) {
    if (is_reference(child))
        visitor->visit(visitor->data, object_of(child),
                       &(Relation){.what = what, .which = which});
}

static void relate_all(const Visitor *visitor, const Value *items,
                       uint32_t count, const char *what) {
    for (uint32_t i = 0; i < count; i++)
        relate(visitor, items[i], what, small(i));
}

static void relate_table(const Visitor *visitor, const Table *table,
                         const char *what) {
    for (uint32_t i = 0; i < table->used; i++)
        relate(visitor, table->entries[i].value, what, table->entries[i].key);
}

static void relate_instance(const Visitor *visitor, GcHeap *heap,
                            Value instance) {
    const Class *class = instance_class(heap, instance);
    if (spilled_fields(heap, instance))
        relate_table(visitor, spilled_fields(heap, instance), "field");
    for (uint32_t i = 0; i < shape_of(heap, instance)->words; i++)
        relate(visitor, slots_of(instance)[i], "field",
               class->fields.entries[i].key);
    relate(visitor, value_of(class), "class", NOTHING);
}

static void relate_record(void *data, const GcRecordView *record) {
    const Visitor *visitor = data;
    Relation relation = {record_name(record->kind), NOTHING, nullptr};
    if (record->kind == GC_EPHEMERON)
        relation = (Relation){"ephemeron value", NOTHING, record->key};
    if (gc_word_object(record->value))
        visitor->visit(visitor->data, gc_word_object(record->value), &relation);
}

void each_relation(GcHeap *heap, GcObject *object, RelationVisit *visit,
                   void *data) {
    Visitor *v = &(Visitor){visit, data};
    Value value = value_of(object);
    switch (kind_of(value)) {
    case KIND_ARRAY:
        relate_all(v, array_of(value)->items, array_of(value)->count,
                   "element");
        break;
    case KIND_HASH: relate_table(v, table_of(value), "key"); break;
    case KIND_CLOSURE:
        relate_all(v, closure_of(value)->cells, closure_of(value)->cell_count,
                   "capture");
        break;
    case KIND_CELL: relate(v, *inside(value), "contents", NOTHING); break;
    case KIND_CLASS:
        relate(v, class_of(value)->constructor, "constructor", NOTHING);
        relate_table(v, &class_of(value)->methods, "method");
        break;
    case KIND_BOUND:
        relate(v, bound_of(value)->receiver, "receiver", NOTHING);
        relate(v, bound_of(value)->method, "method", NOTHING);
        break;
    case KIND_INSTANCE: relate_instance(v, heap, value); break;
    default: break;
    }
    gc_each_record(object, relate_record, v);
}
