// Do not edit. Tangled from chapters 13 21

#include "value/class.h"

void class_trace(GcHeap *heap, GcObject *object, GcVisit *visit) {
    const Class *class = (Class *)object;
    visit_value(heap, class->constructor, visit);
    table_trace(heap, &class->methods, visit);
    table_trace(heap, &class->fields, visit);
}

void class_finalize(GcHeap *heap, GcObject *object) {
    gc_buffer_free(heap, ((Class *)object)->methods.entries);
    gc_buffer_free(heap, ((Class *)object)->fields.entries);
}

Value class_new(GcHeap *heap, Value name, Table *methods, Table *fields) {
    Text text = string_text(&name);
    Class *class = gc_alloc(heap, KIND_CLASS, sizeof *class + text.length + 1);
    if (!class)
        return NOTHING;
    memcpy(class->name, text.bytes, text.length);
    class->methods = *methods;
    class->fields = *fields;
    *methods = *fields = (Table){};
    const Value *constructor = table_find(&class->methods, TRUE_VALUE);
    class->constructor = constructor ? retain(*constructor) : NULL_VALUE;
    table_delete(heap, &class->methods, TRUE_VALUE);
    return value_of(class);
}

bool class_reshape(GcHeap *heap, Class *class) {
    class->slots = class->fields.count;
    class->shape = gc_type_new(
        heap, &(GcType){.words = class->slots, .owner = &class->header});
    if (class->shape && class->slots > 0 && class->constructor != NULL_VALUE &&
        function_of(class->constructor)->plan)
        class->planner = function_of(class->constructor);
    return class->shape != 0;
}
