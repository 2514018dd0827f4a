// Do not edit. Tangled from chapters 14 15 17 F

#include "report/report.h"
#include "tests/monkey.h"

#include <stdlib.h>

static Report *latest;

TEARDOWN(free_latest_report) {
    report_free(latest);
}

/* Runs the source and reports on one collection. */
static const Report *reported(const char *source) {
    run(source);
    report_free(latest);
    return latest = report_collection(test_vm(), nullptr);
}

static const char *labels(const Report *report, Verdict verdict) {
    static char text[1024];
    FILE *out = fmemopen(text, sizeof text, "w");
    for (uint32_t id = 1; id <= report->count; id++)
        if (report->fates[id].verdict == verdict)
            fprintf(out, " %s", report->fates[id].label);
    fclose(out);
    return text + 1;
}

static Value small_string(const char *text) {
    return string_new(heap, (Text){text, strlen(text)});
}

static char printout[8192];

static const char *printed(void (*print)(FILE *, const Report *),
                           const Report *report) {
    FILE *out = fmemopen(printout, sizeof printout, "w");
    print(out, report);
    fclose(out);
    fputs(printout, stdout);
    return printout;
}

static const char *failure_as_json(const char *source) {
    run(source);
    FILE *out = fmemopen(printout, sizeof printout, "w");
    error_print_json(out, gc_vm_error(test_vm()), (Text){"", 0});
    fclose(out);
    return printout;
}

TEST(two_instance_cycle_is_reported_and_collected) {
    const Report *report =
        reported("class Node { connect(other) { this.next = other } }"
                 "fn() { let a = new Node(); let b = new Node(); a.connect(b); "
                 "b.connect(a) }()");
    EXPECT_EQ(report->before.by_kind[KIND_INSTANCE], 2);
    EXPECT_EQ(report->after.by_kind[KIND_INSTANCE], 0);
    EXPECT_TEXT(labels(report, FREED), "Instance(Node)#3 Instance(Node)#4");
    EXPECT_TEXT(labels(report, RESCUED), "Closure(Node.connect)#1");
    EXPECT_EQ(report->edges_visited, 5);
    EXPECT_EQ(reported("")->verdicts[FREED], 0);
}

TEST(a_witness_chain_leads_from_a_root) {
    const Report *report = reported("let nest = [{\"in\": [[]]}];");
    EXPECT_EQ(report->verdicts[RESCUED], 3);
    const Fate *innermost = &report->fates[1];
    EXPECT_TEXT(innermost->relation, "element 0");
    EXPECT_TEXT(report->fates[innermost->rescuer].relation, "key \"in\"");
    EXPECT_EQ(innermost->root, report->roots[0].id);
}

TEST(duplicate_edges_are_listed_one_by_one) {
    const Report *report = reported("let one = []; let twice = [one, one];");
    EXPECT_EQ(report->edge_count, 2);
    EXPECT_TEXT(report->edges[1].relation, "element 1");
    EXPECT_EQ(report->fates[1].before - report->fates[1].trial, 2);
}

TEST(a_full_list_drops_survivors_before_garbage) {
    const Report *report = reported(
        "let kept = []; while (len(kept) < 2000) { kept = push(kept, []) }"
        "let lost = [0]; lost[0] = lost; lost = null;");
    size_t listed = 0;
    for (uint32_t id = 1; id <= report->count; id++)
        listed += report->fates[id].listed;
    EXPECT_EQ(listed, LIST_MAX);
    EXPECT_TEXT(labels(report, FREED), "Array#2002");
    EXPECT_EQ(report->edge_count, LIST_MAX);
    EXPECT_EQ(report->edges_visited, 2001);
}

TEST(why_prints_the_path_from_a_root) {
    run("class Cache {} let cache = new Cache(); "
        "cache.pages = {\"home\": [1]};");
    Value page =
        table_of(*field_find(heap, global("cache"), small_string("pages")))
            ->entries[0]
            .value;
    Report *report = report_collection(test_vm(), object_of(page));
    EXPECT_TEXT(printed(report_print_why, report),
                "global cache\n"
                "  holds Instance(Cache)#2\n"
                "  whose field pages is Hash#4\n"
                "  whose key \"home\" is Array#3\n");
    report_free(report);
}

TEST(structured_run_api_reports_all_stages_and_budget) {
    gc_vm_set_budget(test_vm(), 1000);
    EXPECT(strstr(failure_as_json("let = 1"), "\"stage\": \"parse\""));
    EXPECT(strstr(failure_as_json("nobody"), "\"stage\": \"compile\""));
    EXPECT_TEXT(failure_as_json("1 / 0"),
                "{\"status\": \"error\", \"stage\": \"runtime\", \"kind\": "
                "\"arithmetic\", "
                "\"message\": \"division by zero\", \"output\": \"\", "
                "\"span\": {\"start\": 2, \"end\": 3}}\n");
    EXPECT(strstr(failure_as_json("while (true) {}"), "budget of 1000"));
}

TEST(the_report_shows_cleared_weak_slots) {
    const Report *report =
        reported("let a = [0]; a[0] = a; let w = weak(a); a = null;");
    EXPECT_EQ(report->cleared_weak_slots, 1);
    EXPECT(strstr(printed(report_print_dot, report),
                  "n2 -> n1 [label=\"\", style=dotted"));
}

TEST(the_report_names_each_ephemerons_holder_and_key) {
    const Report *report = reported("let k = []; let m = weakmap(); m[k] = [];"
                                    "let j = []; m[j] = j; j = null;");
    EXPECT_EQ(report->activated_ephemerons, 1);
    EXPECT_EQ(report->cleared_ephemerons, 1);
    EXPECT(strstr(printed(report_print_text, report),
                  "| Weakmap#2 | ephemeron | Array#1 | Array#3 | kept "));
    EXPECT(strstr(printed(report_print_dot, report),
                  "if Array#1\", style=dashed"));
}

TEST(the_envelope_holds_the_report_and_any_output) {
    const Report *report = reported("let m = weakmap(); m[m] = [];");
    FILE *out = fmemopen(printout, sizeof printout, "w");
    report_print_json(out, report, (Text){"é", 2}, (Text){"\"\n\1\xFF", 4});
    fclose(out);
    EXPECT(strstr(printout, "\"result\": \"é\", "));
    EXPECT(strstr(printout, "\"output\": \"\\\"\\n\\u0001\xEF\xBF\xBD\", "));
    EXPECT(strstr(printout, "[{\"name\": \"m\", \"objectId\": 1}]"));
    EXPECT(strstr(printout, "\"objectId\": 2, \"rootId\": 1, "));
    EXPECT(strstr(printout, "\"holderId\": 1, \"keyId\": 1, \"valueId\": 2"));
}
