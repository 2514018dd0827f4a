// Do not edit. Tangled from chapters 15

#include "tests/nodes.h"

TEST(a_weak_reference_adds_no_count_and_clears_at_once) {
    Node *w = node("W");
    Node *target = node("T");
    add_weak(w, target);
    EXPECT_EQ(gc_count(target), 1);
    EXPECT(gc_key(&w->holder) == target);
    gc_free(heap, target);
    EXPECT(gc_key(&w->holder) == nullptr);
    gc_free(heap, w);
}

static Node *watcher;
static void *seen_by_finalizer = &watcher;

static void read_the_watcher(Node *dying) {
    seen_by_finalizer = gc_key(&watcher->holder);
}

TEST(slots_are_cleared_before_any_finalizer_runs) {
    Node *cycle[] = {node("A"), node("B")};
    watcher = node("W");
    make_cycle(cycle, 2);
    add_weak(watcher, cycle[1]); /* phase 3 comes to it second */
    cycle[0]->last_words = read_the_watcher;
    drop_external_refs(cycle, 2);
    gc_collect(heap);
    EXPECT(seen_by_finalizer == nullptr);
    gc_free(heap, watcher);
}

TEST(a_holder_may_die_before_its_key) {
    Node *w = node("W");
    Node *target = node("T");
    add_weak(w, target);
    add_weak(w, w);
    gc_free(heap, w);
    EXPECT_TEXT(survivors(), "T");
    gc_free(heap, target);
}
