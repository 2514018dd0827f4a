// Do not edit. Tangled from chapters A

/* Prints the recorder's frames as a table or as pictures. */
#include "report/grid.h"
#include "tests/film.h"
#include "tests/recorder.h"
#include "tests/test.h"

#include <stdlib.h>

/* The first frame from `start` on whose text begins with `text`. */
static int find_frame(int start, const char *text) {
    for (int i = start; i < film.frame_count; i++)
        if (strncmp(film.frames[i].text, text, strlen(text)) == 0)
            return i;
    fprintf(stderr, "no step begins with \"%s\"\n", text);
    exit(2);
}

/* A column shows one actor's count, or who is in one place. */
typedef struct Column {
    int actor;
    Place place;
} Column;

typedef struct Trace {
    int first, last, column_count;
    Column columns[MAX_ACTORS + FREED];
} Trace;

static void list_place(const Frame *frame, Place place, char *cell) {
    int length = 0;
    for (int arrival = 0; arrival < film.frame_count; arrival++)
        for (int i = 0; i < film.actor_count; i++)
            if (frame->poses[i].place == place &&
                frame->poses[i].arrival == arrival)
                length += sprintf(cell + length, "%s%s", length ? " " : "",
                                  film.names[i]);
}

static void fill_cell(const Frame *frame, Column column, char *cell) {
    cell[0] = '\0';
    if (column.actor < 0)
        list_place(frame, column.place, cell);
    else if (frame->poses[column.actor].place == FREED)
        sprintf(cell, "freed");
    else if (frame->poses[column.actor].place != UNBORN)
        sprintf(cell, "%d", frame->poses[column.actor].count);
}

static const char *heading(Column column) {
    static const char *const places[] = {"", "live list", "suspects", "queue",
                                         "zombies"};
    return column.actor < 0 ? places[column.place] : film.names[column.actor];
}

static void trace_cell(void *data, size_t row, size_t index, char *cell) {
    const Trace *trace = data;
    int frame = trace->first + (int)row - 1;
    if (index == 0) {
        sprintf(cell, "%s", row == 0 ? "step" : film.frames[frame].text);
        return;
    }
    Column column = trace->columns[index - 1];
    if (row == 0) {
        sprintf(cell, "%s", heading(column));
        return;
    }
    char before[GRID_CELL], after[GRID_CELL];
    fill_cell(&film.frames[row > 1 ? frame - 1 : frame], column, before);
    fill_cell(&film.frames[frame], column, after);
    if (strcmp(before, after) == 0)
        sprintf(cell, "%s", after);
    else
        sprintf(cell, "**%.200s**", after[0] ? after : "–");
}

static bool ever_in(const Trace *trace, int actor, Place from, Place to) {
    for (int i = trace->first; i <= trace->last; i++) {
        Place place = film.frames[i].poses[actor].place;
        if (place >= from && place <= to)
            return true;
    }
    return false;
}

static bool anyone_in(const Trace *trace, Place place) {
    for (int actor = 0; actor < film.actor_count; actor++)
        if (ever_in(trace, actor, place, place))
            return true;
    return false;
}

void print_trace(FILE *out, char **from_and_to) {
    Trace trace = {.last = film.frame_count - 1};
    if (from_and_to[0])
        trace.first = find_frame(0, from_and_to[0]);
    if (from_and_to[0] && from_and_to[1])
        trace.last = find_frame(trace.first + 1, from_and_to[1]);
    for (int actor = 0; actor < film.actor_count; actor++)
        if (ever_in(&trace, actor, LIVE, ZOMBIE))
            trace.columns[trace.column_count++] = (Column){actor, UNBORN};
    bool wide = trace.column_count > 6; /* no room for the lists */
    for (Place place = LIVE; place < FREED && !wide; place++)
        if (anyone_in(&trace, place == LIVE ? SUSPECT : place))
            trace.columns[trace.column_count++] = (Column){-1, place};
    grid_print(out, trace.last - trace.first + 2, trace.column_count + 1,
               trace_cell, &trace);
}

/* Draws one frame. Whatever `any` shows is at least given room, so that the
 * frames of a strip are laid out alike. */
static void draw(FILE *out, const Frame *frame, const Frame *any) {
    static const NodeLook looks[] = {NODE_HIDDEN, NODE_LIVE,  NODE_SUSPECT,
                                     NODE_DYING,  NODE_DYING, NODE_FREED};
    picture_begin(out, frame->text);
    for (int i = 0; i < film.actor_count; i++) {
        const Pose *pose = &frame->poses[i];
        if (any->poses[i].place == LIVE)
            picture_node(out, i, film.names[i], pose->count,
                         looks[pose->place]);
        if (any->poses[i].external > 0)
            picture_root(out, i, pose->place == FREED ? 0 : pose->external,
                         nullptr);
    }
    for (int i = 0; i < film.arrow_count; i++) {
        const Arrow *arrow = &film.arrows[i];
        if (any->arrows[i] != EDGE_HIDDEN)
            picture_edge(out, arrow->from, arrow->to, arrow->kind,
                         frame->arrows[i], arrow->label);
    }
    picture_end(out);
}

void print_pictures(FILE *out, char **steps) {
    Frame any = {};
    for (int i = 0, at = -1; steps[i]; i++) {
        at = find_frame(at + 1, steps[i]);
        const Frame *frame = &film.frames[at];
        for (int j = 0; j < film.actor_count; j++) {
            if (frame->poses[j].place == UNBORN ||
                frame->poses[j].place == FREED)
                continue;
            any.poses[j].place = LIVE;
            any.poses[j].external += frame->poses[j].external > 0;
        }
        for (int j = 0; j < film.arrow_count; j++)
            if (frame->arrows[j] != EDGE_HIDDEN)
                any.arrows[j] = EDGE_PLAIN;
    }
    for (int i = 0, at = -1; steps[i]; i++) {
        at = find_frame(at + 1, steps[i]);
        draw(out, &film.frames[at], &any);
    }
}
