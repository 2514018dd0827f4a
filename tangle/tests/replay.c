// Do not edit. Tangled from chapters A

/* Making each move on the heap and on the model. */
#include "tests/history.h"
#include "tests/twins.h"

static Twins twins;
static Model *const model = &twins.model;
static GcTypeId twin_type;
static const char *difference;
static bool narrating;

void narrate_replays(void) {
    narrating = true;
}

static void trace_twin(GcHeap *heap, GcObject *object, GcVisit *visit) {
    const Twin *twin = (Twin *)object;
    for (int i = 0; i < twin->edge_count; i++)
        visit(heap, &twin->edges[i]->holder.header);
}

static void finalize_twin(GcHeap *heap, GcObject *object) {
    twins.objects[((Twin *)object)->index] = nullptr;
}

/* The program holds an object at most once. */
static void hold(int index) {
    if (model->things[index].roots == 0)
        gc_dup(twins.heap, twins.objects[index]);
    model->things[index].roots = 1;
}

static void collect_both(bool under_pressure) {
    Outcome outcome;
    model->under_pressure = under_pressure;
    model_collect(model, &outcome);
    (under_pressure ? gc_collect_under_pressure : gc_collect)(twins.heap);
    difference = twins_differ(&twins);
}

static void new_twin(void) {
    int index = model->thing_count++;
    model->things[index] = (Thing){.roots = 1};
    twins.objects[index] = gc_alloc(twins.heap, twin_type, sizeof(Twin));
    twins.objects[index]->index = index;
}

static void change_edges(int verb, int a, int b) {
    Thing *thing = &model->things[a];
    Twin *twin = twins.objects[a];
    if (verb == LINK && thing->edge_count < MODEL_EDGES) {
        thing->edges[thing->edge_count++] = b;
        twin->edges[twin->edge_count++] = gc_dup(twins.heap, twins.objects[b]);
    } else if (verb == CUT && thing->edge_count > 0) {
        thing->edge_count--;
        gc_free(twins.heap, twin->edges[--twin->edge_count]);
    } else if (verb == FOLLOW && thing->edge_count > 0) {
        hold(thing->edges[0]);
    }
}

static void add_slot(SlotKind kind, int holder, int key, int value) {
    model->slots[model->slot_count++] = (Slot){kind, holder, key, value};
}

static void change_map(int verb, int a, int b, int c) {
    GcHolder *map = &twins.objects[a]->holder;
    for (Slot *slot = model->slots; slot < model->slots + model->slot_count;
         slot++)
        if (slot->kind == EPHEMERON_SLOT && slot->holder == a && slot->key == b)
            slot->key = slot->value = NOBODY;
    if (verb == DELETE)
        gc_map_delete(twins.heap, map, twins.objects[b]);
    else if (gc_map_set(twins.heap, map, twins.objects[b],
                        gc_word(twins.objects[c])))
        add_slot(EPHEMERON_SLOT, a, b, c);
}

static void add_record(int verb, int a, int b, int c) {
    GcHolder *holder = &twins.objects[a]->holder;
    Twin *key = twins.objects[b];
    if (verb == WEAK && gc_weak(twins.heap, holder, key))
        add_slot(WEAK_SLOT, a, b, NOBODY);
    if (verb == SOFT && gc_soft(twins.heap, holder, key))
        add_slot(SOFT_SLOT, a, b, b);
    if (verb == GUARD && gc_guard(twins.heap, holder, key))
        add_slot(GUARD_SLOT, a, b, b);
    if (verb == TOKEN &&
        gc_guard_token(twins.heap, holder, key, gc_word(twins.objects[c])))
        add_slot(TOKEN_SLOT, a, b, c);
}

/* Notices come in any order, so take them all, after a collection. */
static void poll_all(int a) {
    for (Slot *slot = model->slots; slot < model->slots + model->slot_count;
         slot++) {
        if (slot->kind == NOTICE_SLOT && slot->holder == a &&
            slot->value != NOBODY) {
            hold(slot->value);
            slot->value = NOBODY;
        }
    }
    for (GcWord notice;
         (notice = gc_poll(twins.heap, &twins.objects[a]->holder));)
        gc_free(twins.heap, gc_word_object(notice));
}

/* Makes a move on objects that the program holds. */
static void move_held(int verb, int a, int b, int c) {
    if (verb == DROP) {
        model->things[a].roots = 0;
        gc_free(twins.heap, twins.objects[a]);
    } else if (verb <= FOLLOW) {
        change_edges(verb, a, b);
    } else if (verb == POLL) {
        collect_both(false);
        if (!difference)
            poll_all(a);
    } else if (model->slot_count < MODEL_MAX) {
        if (verb == SET || verb == DELETE)
            change_map(verb, a, b, c);
        else
            add_record(verb, a, b, c);
    }
}

/* The first held object from `choice` on, going round; or NOBODY. */
static int held(int choice) {
    for (int i = 0; i < model->thing_count; i++)
        if (model->things[(choice + i) % model->thing_count].roots > 0)
            return (choice + i) % model->thing_count;
    return NOBODY;
}

static void narrate(int verb, int a, int b, int c) {
#define AS_NAME(name) #name,
    static const char *const names[] = {EACH_VERB(AS_NAME)};
    int operands = verb == SET || verb == TOKEN ? 3
                   : verb == LINK || (verb >= WEAK && verb <= GUARD)
                       ? 2
                       : verb < COLLECT;
    int objects[] = {verb == NEW ? model->thing_count : a, b, c};
    fprintf(stderr, "  %s", names[verb]);
    for (int i = 0; i < operands; i++)
        fprintf(stderr, " #%d", objects[i]);
    fputc('\n', stderr);
}

static void make_move(Move move) {
    int verb = move.verb % VERB_COUNT;
    int a = verb == ADOPT && model->thing_count ? move.a % model->thing_count
                                                : held(move.a);
    if (narrating)
        narrate(verb, a, held(move.b), held(move.c));
    if (verb == NEW) {
        if (model->thing_count < MODEL_MAX)
            new_twin();
    } else if (verb == YOUNG) {
        gc_collect_young(twins.heap);
    } else if (verb >= ADOPT) {
        collect_both(verb == SQUEEZE);
        if (verb == ADOPT && a != NOBODY && !difference && twins.objects[a])
            hold(a);
    } else if (a != NOBODY) {
        move_held(verb, a, held(move.b), held(move.c));
    }
}

const char *replay(const History *history) {
    if (!twins.heap) {
        twins.heap = gc_heap_new();
        gc_set_policy(twins.heap, GC_MANUAL);
        twin_type = gc_type_new(twins.heap, &(GcType){.trace = trace_twin,
                                                      .finalize = finalize_twin,
                                                      .holder = true});
    }
    model->thing_count = model->slot_count = 0;
    for (size_t i = 0; i < history->length && !difference; i++)
        make_move(history->moves[i]);
    if (!difference)
        make_move((Move){.verb = COLLECT});
    for (int a = held(0); a != NOBODY && !difference; a = held(0))
        make_move((Move){.verb = DROP, .a = (uint8_t)a});
    if (!difference)
        make_move((Move){.verb = COLLECT}); /* which leaves the heap empty */
    return difference;
}
