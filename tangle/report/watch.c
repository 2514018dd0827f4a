// Do not edit. Tangled from chapters 14

/* Watching one collection. */
#include "report/report.h"

#include <stdlib.h>

static void count_object(void *data, GcObject *object) {
    Census *census = data;
    census->objects++;
    census->by_kind[kind_of(value_of(object))]++;
}

static Census take_census(GcHeap *heap) {
    Census census = {.bytes = gc_stats(heap).bytes};
    gc_each_object(heap, count_object, &census);
    return census;
}

static uint32_t *id_slot(const Report *report, const GcObject *object) {
    for (size_t i = gc_scramble(gc_word(object));; i++) {
        uint32_t *slot = &report->ids[i & report->id_mask];
        if (*slot == 0 || report->fates[*slot].object == object)
            return slot;
    }
}

uint32_t report_id(const Report *report, const GcObject *object) {
    return *id_slot(report, object);
}

static void enrol(void *data, GcObject *object) {
    Report *report = data;
    *id_slot(report, object) = ++report->count;
    report->fates[report->count] = (Fate){.object = object,
                                          .before = object->ref_count,
                                          .kind = kind_of(value_of(object))};
}

static void note_trial_counts(Report *report) {
    for (uint32_t id = 1; id <= report->count; id++) {
        Fate *fate = &report->fates[id];
        fate->trial = fate->object->ref_count;
        fate->verdict = fate->trial > 0 ? HELD : FREED; /* unless rescued */
        fate->root = id;
        report->edges_visited += fate->before - fate->trial;
    }
}

static void note_rescue(Report *report, const GcObject *from,
                        const GcObject *object) {
    Fate *fate = &report->fates[report_id(report, object)];
    fate->verdict = RESCUED;
    fate->turn = ++report->rescues;
    fate->rescuer = report_id(report, from);
    fate->root = report->fates[fate->rescuer].root;
}

static void observe(void *data, GcEvent event, GcObject *from,
                    GcObject *object) {
    if (event == GC_SUBTRACTION_ENDS)
        note_trial_counts(data);
    if (event == GC_RESCUED)
        note_rescue(data, from, object);
    if (event == GC_SCAN_ENDS)
        report_take_lists(data);
}

static bool prepare(Report *report, GcHeap *heap) {
    report->before = take_census(heap);
    size_t slots = 2;
    while (slots < 2 * report->before.objects)
        slots *= 2;
    report->id_mask = slots - 1;
    report->ids = calloc(slots, sizeof *report->ids);
    report->fates = calloc(report->before.objects + 1, sizeof *report->fates);
    if (!report->ids || !report->fates)
        return false;
    gc_each_object(heap, enrol, report);
    return true;
}

Report *report_collection(GcVm *vm, const GcObject *focus) {
    GcHeap *heap = vm->heap;
    Report *report = calloc(1, sizeof *report);
    if (report && prepare(report, heap)) {
        GcObserver *other = heap->observer;
        void *other_data = heap->observer_data;
        report->vm = vm;
        report->focus = report_id(report, focus);
        gc_observe(heap, observe, report);
        gc_collect(heap);
        gc_observe(heap, other, other_data);
        report->after = take_census(heap);
        if (!report->failed)
            return report;
    }
    report_free(report);
    return nullptr;
}

void report_free(Report *report) {
    if (!report)
        return;
    for (uint32_t id = 1; id <= report->count; id++) {
        free(report->fates[id].label);
        free(report->fates[id].relation);
    }
    free(report->fates);
    free(report->ids);
    free(report);
}
