// Do not edit. Tangled from chapters F

/* A report as a picture of the heap before the collection. */
#include "report/report.h"

static void draw_object(FILE *out, const Report *report, uint32_t id) {
    static const NodeLook looks[] = {
        [FREED] = NODE_DYING, [RESCUED] = NODE_RESCUED, [HELD] = NODE_LIVE};
    const Fate *fate = &report->fates[id];
    picture_node(out, id, fate->label, fate->before, looks[fate->verdict]);
    char names[WORDS_MAX];
    write_root_names(names, report, id);
    if (fate->trial > 0)
        picture_root(out, id, fate->trial, names[0] ? names : nullptr);
}

static void draw_edge(FILE *out, const Report *report, const ReportEdge *edge) {
    if (edge->key != 0) {
        picture_edge(out, edge->from, edge->to, EDGE_CONDITIONAL, EDGE_PLAIN,
                     report->fates[edge->key].label);
        return;
    }
    picture_edge(out, edge->from, edge->to, EDGE_STRONG, EDGE_PLAIN,
                 edge->relation);
}

void report_print_dot(FILE *out, const Report *report) {
    size_t drawn = 0;
    picture_begin(out, "heap");
    for (uint32_t id = 1; id <= report->count; id++) {
        if (report->fates[id].label) {
            draw_object(out, report, id);
            drawn++;
        }
    }
    for (size_t i = 0; i < report->edge_count; i++)
        draw_edge(out, report, &report->edges[i]);
    for (size_t i = 0; i < report->record_count; i++) {
        const ReportRecord *record = &report->records[i];
        if (record->key != 0 && record->key != record->value)
            picture_edge(out, record->holder, record->key, EDGE_WEAK,
                         EDGE_PLAIN, "");
    }
    char note[WORDS_MAX];
    snprintf(note, sizeof note, "%zu objects and %zu edges are not drawn",
             report->count - drawn, report->edges_visited - report->edge_count);
    if (drawn < report->count || report->edge_count < report->edges_visited)
        picture_note(out, note);
    picture_end(out);
}
