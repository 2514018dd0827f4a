// Do not edit. Tangled from chapters A

/* Turns the heap's events into frames. */
#include "tests/recorder.h"
#include "tests/film.h"
#include "tests/test.h"
#include "heap/internal.h"

#include <stdarg.h>

Film film;
static Frame now;
static bool stopped;

static int actor_for(const GcObject *object) {
    for (int i = 0; i < film.actor_count; i++)
        if (film.actors[i] == object && now.poses[i].place != FREED)
            return i;
    return -1;
}

/* Shows an edge in the current frame, reusing an old arrow if it can. */
static void note_arrow(Arrow arrow) {
    if (arrow.to < 0)
        return;
    int i = 0;
    for (; i < film.arrow_count; i++) {
        const Arrow *old = &film.arrows[i];
        if (old->from == arrow.from && old->to == arrow.to &&
            old->kind == arrow.kind && now.arrows[i] == EDGE_HIDDEN)
            break;
    }
    EXPECT(i < MAX_ARROWS);
    film.arrow_count += i == film.arrow_count;
    film.arrows[i] = arrow;
    now.arrows[i] = EDGE_PLAIN;
    now.poses[arrow.to].external -= arrow.kind != EDGE_WEAK;
}

static void note_edge(void *from, GcObject *to) {
    note_arrow((Arrow){*(int *)from, actor_for(to), EDGE_STRONG, ""});
}

/* Changes the look of one counted edge between two actors. */
static void restyle(int from, int to, EdgeLook look) {
    for (int i = 0; i < film.arrow_count; i++) {
        const Arrow *arrow = &film.arrows[i];
        if (arrow->from == from && arrow->to == to &&
            arrow->kind != EDGE_WEAK && now.arrows[i] != look &&
            now.arrows[i] != EDGE_HIDDEN) {
            now.arrows[i] = look;
            return;
        }
    }
}

static void note_record(void *data, const GcRecordView *record) {
    int from = *(int *)data, key = actor_for(record->key);
    int value = actor_for(gc_word_object(record->value));
    bool conditional = record->kind == GC_EPHEMERON && key >= 0;
    note_arrow((Arrow){from, value,
                       conditional ? EDGE_CONDITIONAL : EDGE_STRONG,
                       conditional ? film.names[key] : ""});
    if (value == key)
        return;
    note_arrow((Arrow){from, key, EDGE_WEAK, ""});
}

/* Reads every count, and the edges too if the heap is at rest. */
static void look(void) {
    for (int i = 0; i < film.actor_count; i++)
        if (now.poses[i].place != FREED)
            now.poses[i].count = (int)film.actors[i]->ref_count;
    if (now.event == GC_QUEUED ||
        (heap->phase != GC_IDLE && now.event != GC_COLLECTION_BEGINS))
        return;
    memset(now.arrows, 0, sizeof now.arrows);
    for (int i = 0; i < film.actor_count; i++)
        now.poses[i].external = now.poses[i].count;
    for (int i = 0; i < film.actor_count; i++) {
        if (now.poses[i].place == FREED)
            continue;
        gc_each_edge(heap, film.actors[i], note_edge, &i);
        gc_each_record(film.actors[i], note_record, &i);
    }
}

static bool keep_frame(const char *format, va_list arguments) {
    if (stopped || film.actor_count == 0 || film.frame_count == MAX_FRAMES)
        return false;
    vsnprintf(now.text, sizeof now.text, format, arguments);
    look();
    film.frames[film.frame_count++] = now;
    return true;
}

static bool take_frame(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bool kept = keep_frame(format, arguments);
    va_end(arguments);
    return kept;
}

static bool move(int actor, Place place, const char *format) {
    now.poses[actor].place = place;
    now.poses[actor].arrival = film.frame_count;
    return take_frame(format, film.names[actor]);
}

/* Takes a frame for the event, or returns false if it needs none. */
static bool describe(GcEvent event, int from, int to) {
    [[maybe_unused]] const char *holder = from < 0 ? "?" : film.names[from];
    const char *name = to < 0 ? "?" : film.names[to];
    switch (event) {
    case GC_RELEASED: return take_frame("gc_free(%s)", name);
    case GC_FREED:
        for (int i = 0; i < film.arrow_count; i++)
            if (film.arrows[i].from == to)
                now.arrows[i] = EDGE_HIDDEN;
        return move(to, FREED, "reclaim %s");
    case GC_EDGE_DROPPED:
        restyle(from, to, EDGE_HIDDEN);
        return take_frame("release %s → %s", holder, name);
    case GC_QUEUED: return move(to, QUEUED, "queue %s");
    case GC_DUPLICATED: return take_frame("gc_dup(%s)", name);
    case GC_COLLECTION_BEGINS: return take_frame("collection begins");
    case GC_COLLECTION_ENDS: return take_frame("collection ends");
    case GC_SUBTRACTED:
        restyle(from, to, EDGE_SUBTRACTED);
        return take_frame("subtract %s → %s", holder, name);
    case GC_SUSPECTED: return move(to, SUSPECT, "suspect %s");
    case GC_SUBTRACTION_ENDS: return take_frame("phase 1 ends");
    case GC_RESTORED:
        restyle(from, to, EDGE_PLAIN);
        return take_frame("restore %s → %s", holder, name);
    case GC_RESCUED: return move(to, LIVE, "rescue %s");
    case GC_SCAN_ENDS: return take_frame("scan ends");
    case GC_ZOMBIE: return move(to, ZOMBIE, "%s is a zombie");
    case GC_CLEARED:
        for (int i = 0; i < film.arrow_count; i++)
            if (film.arrows[i].from == from &&
                (film.arrows[i].kind != EDGE_STRONG ||
                 now.arrows[i] == EDGE_SUBTRACTED) &&
                (film.arrows[i].to == to || film.arrows[i].label == name))
                now.arrows[i] = EDGE_HIDDEN;
        return take_frame("clear %s's record of %s", holder, name);
    default: return false;
    }
}

static bool newest_is_mine; /* whether the last event made the newest frame */

static void observe(void *data, GcEvent event, GcObject *from, GcObject *to) {
    int actor = actor_for(to);
    now.event = (int)event;
    newest_is_mine =
        (!to || actor >= 0) && describe(event, actor_for(from), actor);
    now.event = NO_EVENT;
}

void watch(void *object, const char *name) {
    if (!name)
        return;
    EXPECT(film.actor_count < MAX_ACTORS);
    gc_observe(heap, observe, nullptr);
    film.names[film.actor_count] = name;
    film.actors[film.actor_count] = object;
    now.event = NO_EVENT;
    newest_is_mine = move(film.actor_count++, LIVE, "allocate %s");
}

void stop_recording(void) {
    stopped = true;
}

void step(const char *format, ...) {
    newest_is_mine = false;
    va_list arguments;
    va_start(arguments, format);
    keep_frame(format, arguments);
    va_end(arguments);
}

void relabel(const char *format, ...) {
    if (stopped || !newest_is_mine)
        return;
    film.frame_count--;
    va_list arguments;
    va_start(arguments, format);
    keep_frame(format, arguments);
    va_end(arguments);
}

/* Lists the unfreed actors, or just the suspects, in the given format. */
static const char *list(const Frame *frame, bool suspects, const char *format) {
    static char text[512];
    int length = 0;
    text[1] = '\0';
    for (int i = 0; i < film.actor_count; i++) {
        const Pose *pose = &frame->poses[i];
        if (suspects ? pose->place == SUSPECT
                     : pose->place != FREED && pose->place != UNBORN)
            length +=
                sprintf(text + length, format, film.names[i], pose->count);
    }
    return text + 1;
}

static const Frame *last_frame_of(GcEvent event) {
    for (int i = film.frame_count - 1; i >= 0; i--)
        if (film.frames[i].event == (int)event)
            return &film.frames[i];
    test_fail(HERE, "event %d was not recorded", event);
}

const char *survivors(void) {
    return list(&now, false, " %s");
}

const char *counts_at(GcEvent event) {
    return list(last_frame_of(event), false, " %s=%d");
}

const char *suspects_at(GcEvent event) {
    return list(last_frame_of(event), true, " %s");
}

void *survivor(const char *name) {
    for (int i = 0; i < film.actor_count; i++)
        if (strcmp(film.names[i], name) == 0 && now.poses[i].place != FREED)
            return film.actors[i];
    return nullptr;
}
