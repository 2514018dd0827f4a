// Do not edit. Tangled from chapters 9

/* Visiting the elements of nested arrays and hashes, depth first, without
 * recursion. Nothing may change them while the walk lasts. */
#ifndef VALUE_WALK_H
#define VALUE_WALK_H

#include "value/value.h"

typedef enum Step {
    STEP_LEAF, /* a value that is neither array nor hash */
    STEP_OPEN, /* an array or hash, whose items follow */
    STEP_CLOSE,
    STEP_AGAIN, /* an array or hash met inside itself */
    STEP_DONE,
    STEP_FAILED, /* memory ran out */
} Step;

/* An open container. A hash's items are its keys and values in turn. */
typedef struct Level {
    Value container;
    size_t cursor, seen;
    void *note; /* for the walk's user */
} Level;

typedef struct Walk {
    GcHeap *heap;
    Value value; /* what the last step found */
    Level *parent; /* the container that it was found in, or nullptr */
    Level *levels;
    size_t depth, capacity;
    bool started;
} Walk;

/* Start with (Walk){.heap = heap, .value = root}, and always finish. */
Step walk_next(Walk *walk);
void walk_finish(Walk *walk);

#endif
