// Do not edit. Tangled from chapters F

/* A run and its report, as one JSON object. */
#include "report/json.h"
#include "report/report.h"

static const char *kind_key(int kind) {
    return kind == KIND_BOUND ? "boundMethod" : kind_name((Kind)kind);
}

/* The census by kind, less another if that is given. */
static void put_kinds(Json *json, const char *name, const Census *census,
                      const Census *less) {
    json_open(json, name, '{');
    for (int kind = KIND_ARRAY; kind <= KIND_INSTANCE; kind++)
        json_number(json, kind_key(kind),
                    census->by_kind[kind] - (less ? less->by_kind[kind] : 0));
    json_close(json, '}');
}

static void put_census(Json *json, const char *name, const Census *census) {
    json_open(json, name, '{');
    json_number(json, "objectCount", census->objects);
    json_number(json, "trackedBytes", census->bytes);
    put_kinds(json, "byValueKind", census, nullptr);
    json_close(json, '}');
}

/* Lists the objects with that verdict, or with VERDICT_COUNT every one that
 * any list names. */
static void put_objects(Json *json, const char *name, const Report *report,
                        Verdict verdict) {
    size_t room = verdict == VERDICT_COUNT ? SIZE_MAX : LIST_MAX;
    json_open(json, name, '[');
    for (uint32_t id = 1; id <= report->count && room > 0; id++) {
        const Fate *fate = &report->fates[id];
        if (!fate->label ||
            (verdict != VERDICT_COUNT && fate->verdict != verdict))
            continue;
        json_open(json, nullptr, '{');
        json_id(json, "id", id);
        json_words(json, "kind", kind_key(fate->kind));
        json_words(json, "label", fate->label);
        json_close(json, '}');
        room--;
    }
    json_close(json, ']');
}

static void put_roots(Json *json, const Report *report) {
    json_open(json, "globalRoots", '[');
    for (size_t i = 0; i < report->root_count; i++) {
        json_open(json, nullptr, '{');
        json_text(json, "name", string_text(&report->roots[i].name));
        json_id(json, "objectId", report->roots[i].id);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_number(json, "omittedGlobalRoots",
                report->root_total - report->root_count);
}

static void put_decisions(Json *json, const Report *report) {
    size_t omitted = report->count;
    json_open(json, "objectDecisions", '[');
    for (uint32_t id = 1; id <= report->count; id++) {
        const Fate *fate = &report->fates[id];
        if (!fate->listed)
            continue;
        json_open(json, nullptr, '{');
        json_id(json, "objectId", id);
        json_number(json, "refCountBefore", fate->before);
        json_number(json, "heapIncomingEdges", fate->before - fate->trial);
        json_number(json, "trialRefCount", fate->trial);
        json_words(json, "decision",
                   fate->verdict == HELD ? "survivor" : "candidate");
        json_words(json, "final",
                   fate->verdict == FREED ? "freed" : "retained");
        json_close(json, '}');
        omitted--;
    }
    json_close(json, ']');
    json_number(json, "omittedObjectDecisions", omitted);
}

static void put_trial_deletion(Json *json, const Report *report) {
    json_open(json, "trialDeletion", '{');
    json_number(json, "edgesVisited", report->edges_visited);
    json_number(json, "candidates", report->count - report->verdicts[HELD]);
    put_decisions(json, report);
    json_open(json, "visitedEdges", '[');
    for (size_t i = 0; i < report->edge_count; i++) {
        json_open(json, nullptr, '{');
        json_id(json, "fromId", report->edges[i].from);
        json_id(json, "toId", report->edges[i].to);
        json_words(json, "relation", report->edges[i].relation);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_number(json, "omittedEdgeDetails",
                report->edges_visited - report->edge_count);
    json_close(json, '}');
}

static void put_witnesses(Json *json, const Report *report) {
    size_t omitted = report->verdicts[RESCUED];
    json_open(json, "restorationWitnesses", '[');
    for (uint32_t id = 1; id <= report->count; id++) {
        const Fate *fate = &report->fates[id];
        if (!fate->witness)
            continue;
        json_open(json, nullptr, '{');
        json_id(json, "objectId", id);
        json_id(json, "rootId", fate->root);
        json_id(json, "predecessorId", fate->rescuer);
        json_words(json, "relation", fate->relation);
        json_number(json, "turn", fate->turn);
        json_close(json, '}');
        omitted--;
    }
    json_close(json, ']');
    json_number(json, "omittedWitnesses", omitted);
}

static void put_weak_phase(Json *json, const Report *report) {
    json_open(json, "weak", '{');
    json_number(json, "activatedEphemerons", report->activated_ephemerons);
    json_number(json, "clearedEphemerons", report->cleared_ephemerons);
    json_number(json, "clearedWeakSlots", report->cleared_weak_slots);
    json_open(json, "records", '[');
    for (size_t i = 0; i < report->record_count; i++) {
        const ReportRecord *record = &report->records[i];
        json_open(json, nullptr, '{');
        json_words(json, "kind", record->kind);
        json_id(json, "holderId", record->holder);
        json_id(json, "keyId", record->key);
        json_id(json, "valueId", record->value);
        json_words(json, "outcome", record->outcome);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_number(json, "omittedRecords",
                report->record_total - report->record_count);
    json_close(json, '}');
}

static void put_phases(Json *json, const Report *report) {
    json_open(json, "phases", '{');
    put_trial_deletion(json, report);
    json_open(json, "scan", '{');
    json_number(json, "restored", report->verdicts[RESCUED]);
    json_number(json, "garbageCandidates", report->verdicts[FREED]);
    put_objects(json, "restoredObjects", report, RESCUED);
    put_objects(json, "garbageCandidateObjects", report, FREED);
    put_witnesses(json, report);
    json_close(json, '}');
    put_weak_phase(json, report);
    json_open(json, "freeCycles", '{');
    json_number(json, "freed", report->before.objects - report->after.objects);
    json_close(json, '}');
    json_close(json, '}');
}

void report_print_json(FILE *out, const Report *report, Text result,
                       Text output) {
    Json *json = &(Json){.out = out};
    json_open(json, nullptr, '{');
    json_words(json, "status", "ok");
    json_text(json, "result", result);
    json_text(json, "output", output);
    json_open(json, "report", '{');
    put_census(json, "before", &report->before);
    put_census(json, "after", &report->after);
    put_kinds(json, "collectedByValueKind", &report->before, &report->after);
    put_objects(json, "objects", report, VERDICT_COUNT);
    put_roots(json, report);
    put_phases(json, report);
    fputs("}}\n", out);
}

void error_print_json(FILE *out, const GcError *error, Text output) {
    static const char *const stages[] = {"parse", "compile", "runtime"};
    Json *json = &(Json){.out = out};
    json_open(json, nullptr, '{');
    json_words(json, "status", "error");
    json_words(json, "stage", stages[error->stage]);
    json_words(json, "kind", error->kind);
    json_words(json, "message", error->message);
    json_text(json, "output", output);
    json_open(json, "span", '{');
    json_number(json, "start", error->line ? error->start : 0);
    json_number(json, "end", error->line ? error->end : 0);
    fputs("}}\n", out);
}
