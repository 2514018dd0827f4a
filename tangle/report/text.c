// Do not edit. Tangled from chapters F

/* A report as tables. */
#include "report/grid.h"
#include "report/report.h"

#include <inttypes.h>

/* The rows of a table: a report, and which of its kinds or objects to show. */
typedef struct Rows {
    const Report *report;
    uint32_t picks[LIST_MAX];
    size_t count;
} Rows;

void write_root_names(char *words, const Report *report, uint32_t id) {
    size_t length = 0;
    words[0] = '\0';
    for (size_t i = 0; i < report->root_count && length < WORDS_MAX; i++) {
        Text name = string_text(&report->roots[i].name);
        if (report->roots[i].id == id)
            length += (size_t)snprintf(words + length, WORDS_MAX - length,
                                       "%s%.*s", length ? ", " : "",
                                       (int)name.length, name.bytes);
    }
}

static void census_cell(void *data, size_t row, size_t column, char *cell) {
    static const char *const headings[] = {"kind", "before", "after"};
    const Rows *rows = data;
    const Census *census =
        column == 1 ? &rows->report->before : &rows->report->after;
    if (row == 0)
        snprintf(cell, GRID_CELL, "%s", headings[column]);
    else if (column == 0)
        snprintf(cell, GRID_CELL, "%s", kind_name((Kind)rows->picks[row - 1]));
    else
        snprintf(cell, GRID_CELL, "%zu", census->by_kind[rows->picks[row - 1]]);
}

/* As "shelf → #3 → #2, element 0": a root, the last few holders, an edge. */
static void write_chain(char *cell, const Report *report, const Fate *fate) {
    constexpr int HOPS = 3;
    char names[WORDS_MAX];
    write_root_names(names, report, fate->root);
    int length =
        snprintf(cell, GRID_CELL, "%.48s", names[0] ? names : "external");
    uint32_t chain[HOPS], next = fate->rescuer;
    int hops = 0;
    for (; next != 0 && hops < HOPS; next = report->fates[next].rescuer)
        chain[hops++] = next;
    if (next != 0)
        length += snprintf(cell + length, GRID_CELL - length, " → …");
    while (hops > 0)
        length += snprintf(cell + length, GRID_CELL - length, " → #%" PRIu32,
                           chain[--hops]);
    if (fate->relation)
        snprintf(cell + length, GRID_CELL - length, ", %s", fate->relation);
}

static void fate_cell(void *data, size_t row, size_t column, char *cell) {
    static const char *const headings[] = {
        "object", "count", "heap edges", "trial", "verdict", "kept alive by"};
    static const char *const verdicts[] = {"freed", "rescued", "held"};
    const Rows *rows = data;
    const Fate *fate = &rows->report->fates[row ? rows->picks[row - 1] : 0];
    uint32_t numbers[] = {0, fate->before, fate->before - fate->trial,
                          fate->trial};
    cell[0] = '\0';
    if (row == 0)
        snprintf(cell, GRID_CELL, "%s", headings[column]);
    else if (column == 0 || column == 4)
        snprintf(cell, GRID_CELL, "%s",
                 column ? verdicts[fate->verdict] : fate->label);
    else if (column < 4)
        snprintf(cell, GRID_CELL, "%" PRIu32, numbers[column]);
    else if (fate->verdict != FREED)
        write_chain(cell, rows->report, fate);
}

static void record_cell(void *data, size_t row, size_t column, char *cell) {
    static const char *const headings[] = {"holder", "record", "key", "value",
                                           "outcome"};
    const Report *report = ((const Rows *)data)->report;
    const char *text = headings[column];
    if (row > 0) {
        const ReportRecord *record = &report->records[row - 1];
        const char *texts[] = {report->fates[record->holder].label,
                               record->kind, report->fates[record->key].label,
                               report->fates[record->value].label,
                               record->outcome};
        text = texts[column];
    }
    snprintf(cell, GRID_CELL, "%s", text ? text : "");
}

void report_print_text(FILE *out, const Report *report) {
    fprintf(
        out,
        "%zu in the heap: %zu held from outside, %zu rescued, %zu freed\n\n",
        report->before.objects, report->verdicts[HELD],
        report->verdicts[RESCUED], report->verdicts[FREED]);
    Rows rows = {.report = report};
    for (uint32_t kind = KIND_ARRAY; kind <= KIND_INSTANCE; kind++)
        if (report->before.by_kind[kind] > 0)
            rows.picks[rows.count++] = kind;
    grid_print(out, rows.count + 1, 3, census_cell, &rows);
    fputc('\n', out);
    rows.count = 0;
    for (uint32_t id = 1; id <= report->count; id++)
        if (report->fates[id].listed)
            rows.picks[rows.count++] = id;
    grid_print(out, rows.count + 1, 6, fate_cell, &rows);
    if (rows.count < report->count)
        fprintf(out, "\n%zu more objects are not listed\n",
                report->count - rows.count);
    if (report->record_count > 0) {
        fputc('\n', out);
        grid_print(out, report->record_count + 1, 5, record_cell, &rows);
    }
    if (report->record_count < report->record_total)
        fprintf(out, "\n%zu more records are not listed\n",
                report->record_total - report->record_count);
}
