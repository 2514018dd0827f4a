// Do not edit. Tangled from chapters A

/* The recorder's notes: a frame for each step of a test. */
#ifndef TESTS_FILM_H
#define TESTS_FILM_H

#include "monkeygc/heap.h"
#include "report/picture.h"

constexpr int MAX_ACTORS = 16;
constexpr int MAX_ARROWS = 48;
constexpr int MAX_FRAMES = 512;
constexpr int NO_EVENT = -1;

typedef enum Place { UNBORN, LIVE, SUSPECT, QUEUED, ZOMBIE, FREED } Place;

typedef struct Pose {
    Place place;
    int arrival; /* the frame in which it came to that place */
    int count, external;
} Pose;

typedef struct Arrow {
    int from, to;
    EdgeKind kind;
    const char *label;
} Arrow;

typedef struct Frame {
    char text[80];
    int event;
    Pose poses[MAX_ACTORS];
    EdgeLook arrows[MAX_ARROWS];
} Frame;

typedef struct Film {
    const char *names[MAX_ACTORS];
    GcObject *actors[MAX_ACTORS];
    Arrow arrows[MAX_ARROWS]; /* every edge that any frame has shown */
    Frame frames[MAX_FRAMES];
    int actor_count, arrow_count, frame_count;
} Film;

extern Film film;

#endif
