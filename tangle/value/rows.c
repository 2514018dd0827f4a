// Do not edit. Tangled from chapters 20

/* Where arrays, hashes and closures keep their edges. */
#include "value/array.h"
#include "value/function.h"
#include "value/table.h"

void declare_rows(GcHeap *heap) {
    heap->types[KIND_ARRAY].row =
        (struct GcRow){offsetof(Array, count), 1, offsetof(Array, items), true};
    heap->types[KIND_HASH].row = (struct GcRow){
        offsetof(Hash, table.used), 2, offsetof(Hash, table.entries), true};
    heap->types[KIND_CLOSURE].row = (struct GcRow){
        offsetof(Closure, cell_count), 1, offsetof(Closure, cells), false};
}
