// Do not edit. Tangled from chapters H

/* --gc-stats: an observer with a stopwatch. */
#include "cli/command.h"

#include <time.h>

static size_t young;
static double began, total, longest; /* in milliseconds */

static void observe(void *data, GcEvent event, GcObject *from,
                    GcObject *object) {
    if (event != GC_COLLECTION_BEGINS && event != GC_COLLECTION_ENDS)
        return;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
    if (event == GC_COLLECTION_BEGINS) {
        began = now;
        return;
    }
    young += ((GcHeap *)data)->ignored != GC_COUNT_ONLY;
    total += now - began;
    longest = now - began > longest ? now - began : longest;
}

void start_statistics(GcHeap *heap) {
    gc_observe(heap, observe, heap);
}

void print_statistics(const GcHeap *heap) {
    GcStats stats = gc_stats(heap);
    fflush(stdout);
    fprintf(stderr, "collections: %zu full, %zu young\n", stats.collections,
            young);
    fprintf(stderr, "pauses: %.3f ms in all, %.3f ms the longest\n", total,
            longest);
    fprintf(stderr, "peak bytes: %zu\n", stats.peak);
}
