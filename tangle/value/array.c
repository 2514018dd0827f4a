// Do not edit. Tangled from chapters 9 12

#include "value/array.h"

constexpr int NEAR_MAX = 16;

void array_trace(GcHeap *heap, GcObject *object, GcVisit *visit) {
    const Array *array = (Array *)object;
    for (uint32_t i = 0; i < array->count; i++)
        visit_value(heap, array->items[i], visit);
}

void array_finalize(GcHeap *heap, GcObject *object) {
    Array *array = (Array *)object;
    if (array->items != array->near)
        gc_buffer_free(heap, array->items);
}

Array *array_new(GcHeap *heap, size_t capacity) {
    size_t size = capacity * sizeof(Value);
    Value *far = nullptr;
    if (capacity > NEAR_MAX) {
        far = gc_buffer_alloc(heap, size);
        if (!far)
            return nullptr;
    }
    Array *array =
        gc_new_object(heap, KIND_ARRAY, sizeof *array + (far ? 0 : size));
    if (!array) {
        gc_buffer_free(heap, far);
        return nullptr;
    }
    array->count = 0;
    array->capacity = (uint32_t)capacity;
    array->items = far ? far : array->near;
    return array;
}

Array *array_copy(GcHeap *heap, const Value *items, size_t count,
                  size_t spare) {
    Array *array = array_new(heap, count + spare);
    if (!array)
        return nullptr;
    for (size_t i = 0; i < count; i++)
        array->items[i] = retain(items[i]);
    array->count = (uint32_t)count;
    return array;
}

bool array_grow(GcHeap *heap, Array *array) {
    size_t capacity = (size_t)array->count + array->count / 2 + 3;
    Value *items = gc_obtain(heap, capacity * sizeof *items);
    if (!items)
        return false;
    memcpy(items, array->items, array->count * sizeof *items);
    array_finalize(heap, &array->header);
    array->items = items;
    array->capacity = (uint32_t)(gc_block_size(items) / sizeof *items);
    return true;
}
