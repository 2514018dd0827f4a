// Do not edit. Tangled from chapters 19

#include "tests/monkey.h"
#include "tests/nodes.h"
#include "value/tree.h"

/* Returns false once the program needs no more than `allowed` allocations. */
static bool survives_failure(const char *source, size_t allowed,
                             size_t failures) {
    GcHeap *own = gc_heap_new();
    gc_fail_allocations(own, allowed, failures);
    GcVm *vm = gc_vm_new(own);
    GcValue result =
        vm ? gc_vm_run(vm, "test", source, strlen(source)) : GC_FAILED;
    bool failed = gc_fail_allocations(own, 0, 0) < failures;
    EXPECT(result == TRUE_VALUE || (result == GC_FAILED && failed));
    if (vm) {
        if (result == GC_FAILED)
            EXPECT_TEXT(gc_vm_error(vm)->kind, "memory");
        EXPECT(gc_check(own, nullptr, 0) == nullptr);
        EXPECT_EQ(gc_vm_run(vm, "again", source, strlen(source)), TRUE_VALUE);
        gc_vm_free(vm);
    }
    EXPECT_EQ(gc_heap_free(own), 0);
    return failed;
}

static const char *const hungry_programs[] = {
    "let a = []; while (len(a) < 40) { a = push(a, [len(a)]) } "
    "len(rest(a)) == 39",
    "let h = {\"a long key\": 1}; let s = \"\"; while (len(h) < 9) {"
    "  s = s + \"piece \" + str(h); h[len(h)] = 0; h[\"a long key\"] = 1 } "
    "len(keys(h)) == 9",
    "let big = 4611686018427387904; puts(-big, [{big * 3: [[]]}]); "
    "big + big < 0",
    "let adder = fn(a_long_name) { fn(b) { fn() { a_long_name + b } } }; "
    "adder(1)(2)() == 3",
    "let down = fn(n) { if (n > 0) { [down(n - 1)] } }; len(down(2000)) == 1",
    "class Point { constructor(x) { this.x = x } scaled() { this.x * 2 } }"
    "let p = new Point(1); p.another_field = p.scaled; p.another_field() == 2",
    "let m = weakmap(); let g = guardian(); let ks = [];"
    "while (len(ks) < 9) { let k = []; ks = push(ks, k); "
    "guard(g, k); guard(g, k, k);"
    "  m[k] = [weak(k), soft(k), ephemeron(k, k)] } gc(); len(m) == 9",
};

TEST(any_allocation_may_fail) {
    for (size_t i = 0; i < COUNT(hungry_programs); i++) {
        size_t allowed = 0;
        while (survives_failure(hungry_programs[i], allowed, 1))
            survives_failure(hungry_programs[i], allowed++, SIZE_MAX);
        EXPECT(allowed > 10);
    }
}

TEST(import_and_export_may_run_out_of_memory) {
    run("let data = [{\"a long key\": [9223372036854775807]}, "
        "\"a long string\"];");
    const char *problem = nullptr;
    Value copy = NOTHING;
    for (size_t allowed = 0; copy == NOTHING; allowed++) {
        size_t before = gc_stats(heap).bytes;
        gc_fail_allocations(heap, allowed, 1);
        const GcTree *tree = tree_export(heap, global("data"), &problem);
        if (tree) {
            copy = tree_import(heap, tree, &problem);
            tree_free(heap, tree);
        }
        EXPECT(copy != NOTHING || (!problem && gc_stats(heap).bytes == before));
    }
    release(heap, copy);
}

static Node *keepsake, *heir;
static int finalizers_run;

static void do_everything(Node *dying) {
    gc_free(heap, keepsake);
    gc_free(heap, node(nullptr));
    heir = node(nullptr);
    add_edge(heir, heir);
    gc_free(heap, heir);
    EXPECT_EQ(gc_collect(heap), 0);
    EXPECT_EQ(gc_type_new(heap, &(GcType){}), 0);
    finalizers_run++;
}

static void drop_a_busy_node(bool in_a_cycle) {
    keepsake = node("K");
    Node *busy = node("B");
    busy->last_words = do_everything;
    if (in_a_cycle)
        add_edge(busy, busy);
    gc_free(heap, busy);
}

TEST(a_finalizer_may_free_allocate_and_ask_for_a_collection) {
    for (int in_a_cycle = 0; in_a_cycle <= 1; in_a_cycle++) {
        drop_a_busy_node(in_a_cycle);
        if (in_a_cycle)
            gc_collect(heap);
        EXPECT_EQ(finalizers_run, in_a_cycle + 1);
        EXPECT_TEXT(survivors(), "");
        EXPECT(gc_check(heap, nullptr, 0) == nullptr);
        EXPECT_EQ(gc_collect(heap), 1); /* the heir */
    }
    gc_set_policy(heap, GC_STRESS);
    drop_a_busy_node(true); /* for teardown, which must leak nothing */
}

static void resurrect(Node *dying) {
    gc_dup(heap, dying);
}

TEST(a_finalizer_may_not_resurrect) {
    Node *cycle[] = {node("A"), node("B")};
    cycle[0]->last_words = cycle[1]->last_words = resurrect;
    EXPECT_ABORT(gc_free(heap, cycle[0]));
    make_cycle(cycle, 2);
    drop_external_refs(cycle, 2);
    cycle[1]->last_words = nullptr; /* A is finalized first, while B holds it */
    EXPECT_ABORT(gc_collect(heap));
    cycle[0]->last_words = nullptr;
}

TEST(a_count_cannot_overflow) {
    Node *a = node("A"), *e = node("E");
    a->holder.header.ref_count = INT32_MAX;
    EXPECT(gc_dup(heap, a) == a);
    EXPECT(gc_dup(heap, a) == nullptr);
    EXPECT(!gc_ephemeron(heap, &e->holder, e, gc_word(a)));
    EXPECT(gc_map_set(heap, &e->holder, e, 1) &&
           !gc_map_set(heap, &e->holder, e, gc_word(a)));
    EXPECT_EQ(gc_count(a), (uint32_t)INT32_MAX + 1);
    a->holder.header.ref_count = 1;
    drop_external_refs((Node *[]){a, e}, 2);
}

TEST(a_million_levels_can_be_exported_and_imported) {
    run("let deep = 0; let i = 0; "
        "while (i < 500000) { deep = [{1: deep}]; i = i + 1 }");
    const char *problem = nullptr;
    const GcTree *tree = tree_export(heap, global("deep"), &problem);
    EXPECT(tree != nullptr);
    Value copy = tree_import(heap, tree, &problem);
    EXPECT_EQ(live_objects(heap), 2000000);
    tree_free(heap, tree);
    release(heap, copy);
}
