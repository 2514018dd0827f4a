// Do not edit. Tangled from chapters 9 12 13 15 17 18 20

/* The kinds of value, and what the heap must know about each. */
#include "value/array.h"
#include "value/table.h"
#include "value/function.h"
#include "value/class.h"

static const struct {
    const char *name;
    GcType type;
} kinds[] = {
    [KIND_STRING] = {"string", {.count_only = true}},
    [KIND_INTEGER] = {"integer", {.count_only = true}},
    [KIND_ARRAY] = {"array",
                    {.trace = array_trace, .finalize = array_finalize}},
    [KIND_HASH] = {"hash", {.trace = hash_trace, .finalize = hash_finalize}},
    [KIND_CLOSURE] = {"closure", {.trace = closure_trace}},
    [KIND_CELL] = {"cell", {.words = 1}},
    [KIND_CLASS] = {"class",
                    {.trace = class_trace, .finalize = class_finalize}},
    [KIND_BOUND] = {"bound method", {.words = 2}},
    [KIND_WEAK] = {"weak", {.holder = true}},
    [KIND_EPHEMERON] = {"ephemeron", {.holder = true}},
    [KIND_WEAKMAP] = {"weakmap", {.holder = true}},
    [KIND_GUARDIAN] = {"guardian", {.holder = true}},
    [KIND_SOFT] = {"soft", {.holder = true}},
    [KIND_INSTANCE] = {.name = "instance"},
    [KIND_NULL] = {.name = "null"},
    [KIND_BOOLEAN] = {.name = "boolean"},
    [KIND_BUILTIN] = {.name = "builtin"},
};

bool values_open(GcHeap *heap) {
    for (GcTypeId kind = KIND_STRING; kind < KIND_INSTANCE; kind++)
        if (gc_type_new(heap, &kinds[kind].type) != kind)
            return false;
    declare_rows(heap);
    return true;
}

const char *kind_name(Kind kind) {
    return kinds[kind].name;
}

bool is_object_kind(Kind kind) {
    if (kind == KIND_CELL)
        return false;
    return kind >= KIND_ARRAY && kind <= KIND_INSTANCE;
}

Kind kind_of(Value value) {
    if (is_reference(value)) {
        GcTypeId type = object_of(value)->type;
        return type < KIND_INSTANCE ? (Kind)type : KIND_INSTANCE;
    }
    if (value & 1)
        return KIND_INTEGER;
    if ((value & 7) == 2)
        return KIND_STRING;
    if ((value & 0xFF) == BUILTIN_TAG)
        return KIND_BUILTIN;
    return value == NULL_VALUE ? KIND_NULL : KIND_BOOLEAN;
}
