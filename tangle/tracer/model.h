// Do not edit. Tangled from chapters 16 18

/* A heap as plain data, and a tracer that says what should survive in it.
 * It shares nothing with the collector, so that each can check the other. */
#ifndef TRACER_MODEL_H
#define TRACER_MODEL_H

#include <stdio.h>

constexpr int NOBODY = -1;
constexpr int MODEL_MAX = 48;
constexpr int MODEL_EDGES = 4;

typedef struct Thing {
    char name[8];
    bool freed;
    int roots; /* how many references it has from outside */
    int edges[MODEL_EDGES], edge_count;
} Thing;

typedef enum SlotKind {
    WEAK_SLOT,
    EPHEMERON_SLOT,
    TOKEN_SLOT,
    GUARD_SLOT,
    NOTICE_SLOT,
    SOFT_SLOT,
} SlotKind;

typedef struct Slot {
    SlotKind kind;
    int holder, key, value; /* things, or NOBODY */
} Slot;

typedef struct Model {
    Thing things[MODEL_MAX];
    Slot slots[MODEL_MAX];
    int thing_count, slot_count;
    bool under_pressure;
} Model;

/* Why a thing is alive: a root has no `from`, and only a value has a `key`. */
typedef struct Cause {
    int from, key;
} Cause;

typedef struct Outcome {
    int order[MODEL_MAX], survivor_count; /* in the order of marking */
    bool marked[MODEL_MAX];
    Cause causes[MODEL_MAX];
    bool cleared[MODEL_MAX]; /* for each slot */
    int checks; /* how many times a slot was looked at */
} Outcome;

/* One collection: finds the survivors, clears slots, and frees the rest. */
void model_collect(Model *model, Outcome *outcome);

/* Adds to the model what the text describes. */
void model_read(Model *model, const char *text);
int model_find(Model *model, const char *name);
void outcome_print(FILE *out, const Model *model, const Outcome *outcome);

#endif
