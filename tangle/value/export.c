// Do not edit. Tangled from chapters 9

/* From values to plain trees, without recursion. */
#include "value/array.h"
#include "value/room.h"
#include "value/table.h"
#include "value/tree.h"
#include "value/walk.h"

typedef struct Export {
    GcTree root;
    Arena arena; /* owns the whole tree, and this struct */
} Export;

static bool copy_leaf(Arena *arena, Value value, GcTree *tree) {
    if (is_integer(value)) {
        *tree = (GcTree){GC_TREE_INTEGER, .integer = integer_of(value)};
    } else if (is_string(value)) {
        Text text = string_text(&value);
        char *copy = arena_alloc(arena, text.length + 1);
        if (!copy)
            return false;
        memcpy(copy, text.bytes, text.length);
        *tree = (GcTree){GC_TREE_STRING, .text = copy, .length = text.length};
    } else if (value != NULL_VALUE) {
        *tree = (GcTree){GC_TREE_BOOLEAN, .integer = value == TRUE_VALUE};
    }
    return true;
}

static bool copy_container(Arena *arena, Walk *walk, GcTree *tree) {
    bool is_array = has_type(walk->value, KIND_ARRAY);
    size_t length = is_array ? array_of(walk->value)->count
                             : 2 * (size_t)table_of(walk->value)->count;
    GcTree *items = arena_alloc(arena, length * sizeof *items);
    *tree = (GcTree){is_array ? GC_TREE_ARRAY : GC_TREE_HASH, .items = items,
                     .length = length};
    walk->levels[walk->depth - 1].note = items;
    return items != nullptr;
}

static bool copy_step(Export *export, Walk *walk, Step step,
                      const char **problem) {
    GcTree *tree = &export->root;
    if (walk->parent)
        tree = (GcTree *)walk->parent->note + walk->parent->seen - 1;
    Kind kind = kind_of(walk->value);
    if (step == STEP_OPEN)
        return copy_container(&export->arena, walk, tree);
    if (step == STEP_AGAIN)
        *problem = "a value that contains itself cannot be exported";
    else if (step == STEP_LEAF &&
             (is_object_kind(kind) || kind == KIND_BUILTIN))
        *problem = "only data can be exported: not functions or other objects";
    else if (step == STEP_LEAF)
        return copy_leaf(&export->arena, walk->value, tree);
    return step == STEP_CLOSE;
}

const GcTree *tree_export(GcHeap *heap, Value value, const char **problem) {
    *problem = nullptr;
    Arena arena = {.heap = heap};
    Export *export = arena_alloc(&arena, sizeof *export);
    if (!export)
        return nullptr;
    export->arena = arena;
    Walk walk = {.heap = heap, .value = value};
    Step step = walk_next(&walk);
    while (step != STEP_DONE && copy_step(export, &walk, step, problem))
        step = walk_next(&walk);
    walk_finish(&walk);
    if (step == STEP_DONE)
        return &export->root;
    tree_free(heap, &export->root);
    return nullptr;
}

void tree_free(GcHeap *heap, const GcTree *tree) {
    Arena arena = ((const Export *)tree)->arena;
    arena_free(&arena);
}
