// Do not edit. Tangled from chapters 20

/* Where arrays, hashes and closures keep their edges. */
#include "value/array.h"
#include "value/function.h"
#include "value/table.h"

static void declare_row(GcHeap *heap, Kind kind, struct GcRow row) {
    heap->types[kind].row = row;
    heap->types[kind].plain = true;
}

void declare_rows(GcHeap *heap) {
    declare_row(heap, KIND_ARRAY,
                (struct GcRow){offsetof(Array, count), 1,
                               offsetof(Array, items), true});
    declare_row(heap, KIND_HASH,
                (struct GcRow){offsetof(Hash, table.used), 2,
                               offsetof(Hash, table.entries), true});
    declare_row(heap, KIND_CLOSURE,
                (struct GcRow){offsetof(Closure, cell_count), 1,
                               offsetof(Closure, cells), false});
}
