// Do not edit. Tangled from chapters A

/* Records what happens to the objects that a test has named. */
#ifndef TESTS_RECORDER_H
#define TESTS_RECORDER_H

#include "monkeygc/heap.h"

#include <stdio.h>

/* Starts recording the object under that name, unless the name is nullptr. */
void watch(void *object, const char *name);
void stop_recording(void);

/* Adds a step to the record; replaces the newest step. */
void step(const char *format, ...);
void relabel(const char *format, ...);

/* The names of the objects not yet freed, oldest first; one of them. */
const char *survivors(void);
void *survivor(const char *name);

/* The counts, and the suspects, when the event last happened. */
const char *counts_at(GcEvent event);
const char *suspects_at(GcEvent event);

/* Steps are named by the start of their text, each sought after the last. */
void print_trace(FILE *out, char **from_and_to);
void print_pictures(FILE *out, char **steps);

#endif
