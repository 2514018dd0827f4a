// Do not edit. Tangled from chapters C

#include "value/walk.h"
#include "value/array.h"
#include "value/room.h"
#include "value/table.h"

/* The container's next item, or NOTHING after the last. */
static Value next_item(Level *level) {
    if (has_type(level->container, KIND_ARRAY)) {
        const Array *array = array_of(level->container);
        return level->cursor < array->count ? array->items[level->cursor++]
                                            : NOTHING;
    }
    const Table *table = table_of(level->container);
    if (level->seen % 2 == 1)
        return table->entries[level->cursor++].value;
    while (level->cursor < table->used &&
           table->entries[level->cursor].key == NOTHING)
        level->cursor++;
    return level->cursor < table->used ? table->entries[level->cursor].key
                                       : NOTHING;
}

static Step arrive(Walk *walk) {
    if (!has_type(walk->value, KIND_ARRAY) && !has_type(walk->value, KIND_HASH))
        return STEP_LEAF;
    if (object_of(walk->value)->flags & GC_CLIENT)
        return STEP_AGAIN;
    walk->parent = nullptr; /* the levels may move */
    if (!MAKE_ROOM(walk->heap, walk->levels, walk->capacity, walk->depth + 1))
        return STEP_FAILED;
    if (walk->depth > 0)
        walk->parent = &walk->levels[walk->depth - 1];
    walk->levels[walk->depth++] = (Level){.container = walk->value};
    object_of(walk->value)->flags |= GC_CLIENT;
    return STEP_OPEN;
}

static Step leave(Walk *walk) {
    walk->value = walk->levels[--walk->depth].container;
    walk->parent = nullptr;
    object_of(walk->value)->flags &= ~GC_CLIENT;
    return STEP_CLOSE;
}

Step walk_next(Walk *walk) {
    if (!walk->started) {
        walk->started = true;
        return arrive(walk);
    }
    if (walk->depth == 0)
        return STEP_DONE;
    walk->parent = &walk->levels[walk->depth - 1];
    walk->value = next_item(walk->parent);
    if (walk->value == NOTHING)
        return leave(walk);
    walk->parent->seen++;
    return arrive(walk);
}

void walk_finish(Walk *walk) {
    while (walk->depth > 0)
        leave(walk);
    gc_buffer_free(walk->heap, walk->levels);
}
