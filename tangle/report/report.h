// Do not edit. Tangled from chapters 14 15 17 18

/* What one collection did, as told by an observer of the real collector. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "report/picture.h"
#include "vm/vm.h"

constexpr int LIST_MAX = 500;
constexpr int WORDS_MAX = 96;

/* In the order in which a full list keeps them. */
typedef enum Verdict { FREED, RESCUED, HELD, VERDICT_COUNT } Verdict;

/* What happened to one object. Its id is its index, counting from 1. */
typedef struct Fate {
    GcObject *object; /* dangles once the collection is over */
    char *label; /* only if some list names it */
    char *relation; /* how its rescuer holds it, if it is a listed witness */
    uint32_t before, trial; /* counts */
    uint32_t rescuer, root; /* ids */
    uint32_t turn; /* 1 if it was the first to be rescued, and so on */
    uint8_t kind, verdict;
    bool listed, witness, is_rescuer;
} Fate;

typedef struct Census {
    size_t objects, bytes, by_kind[KIND_INSTANCE + 1];
} Census;

typedef struct ReportEdge {
    uint32_t from, to;
    char relation[WORDS_MAX];
    uint32_t key; /* the id that it depends on, or 0 */
} ReportEdge;

typedef struct GlobalRoot {
    Value name; /* borrowed from the VM */
    uint32_t id;
} GlobalRoot;

typedef struct ReportRecord {
    uint32_t holder, key, value; /* ids, or 0 */
    const char *kind, *outcome;
} ReportRecord;

typedef struct Report {
    GcVm *vm;
    Census before, after;
    Fate *fates;
    uint32_t count; /* of fates */
    uint32_t rescues; /* so far */
    uint32_t *ids; /* a hash table from address to id */
    size_t id_mask;
    size_t verdicts[VERDICT_COUNT];
    size_t edges_visited, edge_count, root_total, root_count;
    ReportEdge edges[LIST_MAX];
    GlobalRoot roots[LIST_MAX];
    uint32_t focus; /* the id of the object that was asked about, or 0 */
    bool failed; /* for lack of memory */
    ReportRecord records[LIST_MAX];
    size_t record_count, record_total;
    size_t cleared_weak_slots, activated_ephemerons, cleared_ephemerons;
} Report;

/* Collects once and reports on it; or returns nullptr if memory ran out. If
 * `focus` is an object, the chain that keeps it alive is sure to be listed. */
Report *report_collection(GcVm *vm, const GcObject *focus);
void report_free(Report *report);

/* 0 for nullptr and for strings, which take no part in a collection. */
uint32_t report_id(const Report *report, const GcObject *object);

/* How one object holds another: as "field" next, or as "element" 3. */
typedef struct Relation {
    const char *what;
    Value which; /* a name, a key or a number; or NOTHING */
    GcObject *key; /* that the edge depends on, or nullptr */
} Relation;

/* Calls `visit` for each counted edge out of a Monkey object. */
typedef void RelationVisit(void *data, GcObject *child,
                           const Relation *relation);
void each_relation(GcHeap *heap, GcObject *object, RelationVisit *visit,
                   void *data);

/* These write at most WORDS_MAX bytes, none of them a control character. */
void write_relation(char *words, const Relation *relation);
void write_label(char *words, const GcHeap *heap, Value value, uint32_t id);

/* Fills in the lists. Every object must still be whole. */
void report_take_lists(Report *report);

/* Gives the object with that id a label, and returns the id. */
uint32_t report_mention(Report *report, uint32_t id);

void report_print_text(FILE *out, const Report *report);
void report_print_dot(FILE *out, const Report *report);

/* The path from a root to the report's focus. */
void report_print_why(FILE *out, const Report *report);

/* The JSON envelope for a run that succeeded, and for one that failed. */
void report_print_json(FILE *out, const Report *report, Text result,
                       Text output);
void error_print_json(FILE *out, const GcError *error, Text output);

/* Writes the names of the listed globals that hold the object. */
void write_root_names(char *words, const Report *report, uint32_t id);

static inline const char *record_name(GcRecordKind kind) {
    switch (kind) {
    case GC_EPHEMERON: return "ephemeron";
    case GC_TOKEN: return "token";
    case GC_GUARD: return "guard";
    case GC_NOTICE: return "notice";
    case GC_SOFT: return "soft";
    default: return "weak";
    }
}

#endif
