// Do not edit. Tangled from chapters 16 18

/* Mark and sweep with ephemerons, as the least fixed point of three rules. */
#include "tracer/model.h"

typedef struct Tracer {
    Model *model;
    Outcome *outcome;
    int scanned; /* the queue is outcome->order from here on */
    bool activated[MODEL_MAX];
    /* Wait lists. Entry 2s is slot s waiting on its holder; 2s + 1, its key. */
    int first_wait[MODEL_MAX], next_wait[2 * MODEL_MAX];
    bool judged;
} Tracer;

static bool is_marked(const Tracer *t, int thing) {
    return thing != NOBODY && t->outcome->marked[thing];
}

static void mark(Tracer *t, int thing, Cause cause) {
    if (thing == NOBODY || is_marked(t, thing))
        return;
    t->outcome->marked[thing] = true;
    t->outcome->causes[thing] = cause;
    t->outcome->order[t->outcome->survivor_count++] = thing;
}

static bool keeps_its_value(const Tracer *t, const Slot *slot) {
    if (slot->kind == TOKEN_SLOT || slot->kind == NOTICE_SLOT ||
        (slot->kind == SOFT_SLOT && !t->model->under_pressure))
        return is_marked(t, slot->holder);
    if (slot->kind == GUARD_SLOT)
        return is_marked(t, slot->holder) && t->judged;
    return is_marked(t, slot->holder) && is_marked(t, slot->key);
}

static void check_slot(Tracer *t, int index) {
    const Slot *slot = &t->model->slots[index];
    t->outcome->checks++;
    if (t->activated[index] || !keeps_its_value(t, slot))
        return;
    t->activated[index] = true;
    mark(t, slot->value, (Cause){slot->holder, slot->key});
}

static void build_wait_lists(Tracer *t) {
    for (int thing = 0; thing < t->model->thing_count; thing++)
        t->first_wait[thing] = NOBODY;
    for (int entry = 2 * t->model->slot_count - 1; entry >= 0; entry--) {
        const Slot *slot = &t->model->slots[entry / 2];
        int awaited = entry % 2 ? slot->key : slot->holder;
        if (awaited == NOBODY)
            continue;
        t->next_wait[entry] = t->first_wait[awaited];
        t->first_wait[awaited] = entry;
    }
}

static void empty_the_queue(Tracer *t) {
    while (t->scanned < t->outcome->survivor_count) {
        int from = t->outcome->order[t->scanned++];
        const Thing *thing = &t->model->things[from];
        for (int i = 0; i < thing->edge_count; i++)
            mark(t, thing->edges[i], (Cause){from, NOBODY});
        for (int entry = t->first_wait[from]; entry != NOBODY;
             entry = t->next_wait[entry])
            check_slot(t, entry / 2);
    }
}

static void sweep(Tracer *t) {
    for (int i = 0; i < t->model->slot_count; i++) {
        Slot *slot = &t->model->slots[i];
        if (!is_marked(t, slot->holder)) {
            *slot = (Slot){slot->kind, NOBODY, NOBODY, NOBODY};
            continue;
        }
        if (slot->kind == TOKEN_SLOT && !is_marked(t, slot->key))
            *slot = (Slot){NOTICE_SLOT, slot->holder, NOBODY, slot->value};
        if (slot->kind == NOTICE_SLOT)
            continue;
        if (!is_marked(t, slot->key)) {
            t->outcome->cleared[i] =
                slot->key != NOBODY || slot->value != NOBODY;
            slot->key = slot->value = NOBODY;
        }
    }
    for (int thing = 0; thing < t->model->thing_count; thing++)
        t->model->things[thing].freed = !is_marked(t, thing);
}

void model_collect(Model *model, Outcome *outcome) {
    *outcome = (Outcome){};
    Tracer *t = &(Tracer){.model = model, .outcome = outcome};
    build_wait_lists(t);
    for (int thing = 0; thing < model->thing_count; thing++)
        if (model->things[thing].roots > 0)
            mark(t, thing, (Cause){NOBODY, NOBODY});
    empty_the_queue(t);
    for (Slot *slot = model->slots; slot < model->slots + model->slot_count;
         slot++)
        if (slot->kind == GUARD_SLOT && is_marked(t, slot->holder) &&
            !is_marked(t, slot->key))
            *slot = (Slot){NOTICE_SLOT, slot->holder, NOBODY, slot->value};
    t->judged = true;
    for (int i = 0; i < model->slot_count; i++)
        if (model->slots[i].kind == GUARD_SLOT ||
            model->slots[i].kind == NOTICE_SLOT)
            check_slot(t, i);
    empty_the_queue(t);
    sweep(t);
}
