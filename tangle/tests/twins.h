// Do not edit. Tangled from chapters A

/* A real heap and the tracer's model of it, kept in step. */
#ifndef TESTS_TWINS_H
#define TESTS_TWINS_H

#include "monkeygc/weak.h"
#include "tracer/model.h"

typedef struct Twin {
    GcHolder holder;
    int index; /* of its thing in the model */
    struct Twin *edges[MODEL_EDGES];
    int edge_count;
} Twin;

typedef struct Twins {
    GcHeap *heap;
    Twin *objects[MODEL_MAX]; /* nullptr once freed */
    Model model;
} Twins;

/* nullptr if the two agree, as they must after a full collection. */
const char *twins_differ(Twins *twins);

#endif
