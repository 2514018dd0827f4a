// Do not edit. Tangled from chapters C

#include "value/display.h"
#include "value/integer.h"
#include "value/room.h"
#include "value/walk.h"
#include "value/class.h"

bool builder_add(Builder *builder, Text text) {
    size_t length = builder->length + text.length;
    if (!MAKE_ROOM(builder->heap, builder->bytes, builder->capacity,
                   length + 1))
        return false;
    memcpy(builder->bytes + builder->length, text.bytes, text.length);
    builder->length = length;
    return true;
}

static bool add(Builder *builder, const char *words) {
    return builder_add(builder, (Text){words, strlen(words)});
}

Text format_integer(int64_t number, char *end) {
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    char *start = end;
    do {
        *--start = take_digit(&rest);
    } while (rest > 0);
    if (number < 0)
        *--start = '-';
    return (Text){start, (size_t)(end - start)};
}

static bool add_named(Builder *builder, const char *opening, const char *name) {
    return add(builder, opening) && add(builder, name) && add(builder, "]");
}

static bool add_leaf(Builder *builder, Value value) {
    char digits[20];
    Kind kind = kind_of(value);
    switch (kind) {
    case KIND_STRING: return builder_add(builder, string_text(&value));
    case KIND_INTEGER:
        return builder_add(builder,
                           format_integer(integer_of(value), digits + 20));
    case KIND_NULL: return add(builder, "null");
    case KIND_BOOLEAN:
        return add(builder, value == TRUE_VALUE ? "true" : "false");
    case KIND_BUILTIN: return add(builder, "[builtin function]");
    case KIND_CLOSURE: return add(builder, "[closure function]");
    case KIND_CLASS:
        return add_named(builder, "[class ", class_of(value)->name);
    case KIND_INSTANCE:
        return add_named(builder, "[object ",
                         instance_class(builder->heap, value)->name);
    case KIND_BOUND:
        return add_named(builder, "[bound method ",
                         function_of(bound_of(value)->method)->name);
    default:
        return add(builder, "[") && add(builder, kind_name(kind)) &&
               add(builder, "]");
    }
}

static bool add_step(Builder *builder, const Walk *walk, Step step) {
    const Level *parent = walk->parent;
    if (parent && parent->seen > 1) {
        bool after_key =
            has_type(parent->container, KIND_HASH) && parent->seen % 2 == 0;
        if (!add(builder, after_key ? ": " : ", "))
            return false;
    }
    bool is_array = has_type(walk->value, KIND_ARRAY);
    switch (step) {
    case STEP_LEAF: return add_leaf(builder, walk->value);
    case STEP_OPEN: return add(builder, is_array ? "[" : "{");
    case STEP_CLOSE: return add(builder, is_array ? "]" : "}");
    case STEP_AGAIN: return add(builder, is_array ? "[...]" : "{...}");
    default: return false;
    }
}

bool display(Builder *builder, Value value, int64_t *fuel) {
    Walk walk = {.heap = builder->heap, .value = value};
    Step step = walk_next(&walk);
    while (step != STEP_DONE && (!fuel || --*fuel >= 0) &&
           add_step(builder, &walk, step))
        step = walk_next(&walk);
    walk_finish(&walk);
    return step == STEP_DONE;
}
