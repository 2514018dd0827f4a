// Do not edit. Tangled from chapters 8

#include "tests/nodes.h"

/* Puts a new node in front of the chain, taking over the reference to it. */
static Node *lengthen(Node *chain) {
    Node *front = node(nullptr);
    if (chain)
        front->edges[front->edge_count++] = chain;
    return front;
}

TEST(trigger_gc_on_threshold) {
    Node *lost = node("G");
    add_edge(lost, lost);
    gc_collect(heap);
    gc_free(heap, lost);

    size_t threshold = gc_stats(heap).threshold;
    Node *chain = nullptr;
    while (gc_stats(heap).bytes + 1000 < threshold)
        chain = lengthen(chain);
    EXPECT_TEXT(survivors(), "G");
    while (gc_stats(heap).bytes < threshold + 1000)
        chain = lengthen(chain);
    EXPECT_TEXT(survivors(), "");
    gc_free(heap, chain);
}

TEST(collections_thin_out_as_the_heap_grows) {
    Node *chain = nullptr;
    size_t seen = 0, visited = 0;
    puts("| collection | objects | next at (KiB) |\n|--:|--:|--:|");
    for (int objects = 0; objects < 50000; objects++) {
        chain = lengthen(chain);
        GcStats stats = gc_stats(heap);
        if (stats.collections > seen) {
            seen = stats.collections;
            visited += objects;
            printf("| %zu | %d | %zu |\n", seen, objects,
                   stats.threshold / 1024);
            EXPECT(visited <= 3 * (size_t)objects);
        }
    }
    EXPECT(seen > 0);
    gc_free(heap, chain);
}

TEST(a_small_heap_is_not_collected_over_and_over) {
    gc_collect(heap);
    for (int i = 0; i < 1000; i++) {
        Node *lost = node(nullptr);
        add_edge(lost, lost);
        gc_free(heap, lost);
    }
    EXPECT_EQ(gc_stats(heap).collections, 1);
}

TEST(acyclic_garbage_never_triggers) {
    for (int i = 0; i < 100000; i++)
        gc_free(heap, node(nullptr));
    EXPECT_EQ(gc_stats(heap).collections, 0);
}

TEST(stress_collects_before_every_allocation) {
    gc_set_policy(heap, GC_STRESS);
    Node *lost = node("G");
    add_edge(lost, lost);
    gc_free(heap, lost);
    Node *next = node("N");
    EXPECT_TEXT(survivors(), "N");
    gc_free(heap, next);
}

TEST(the_limit_is_kept_and_garbage_makes_way) {
    gc_set_policy(heap, GC_MANUAL);
    gc_set_limit(heap, 1000000);
    for (int i = 0; i < 50000; i++) {
        Node *lost = node(nullptr);
        add_edge(lost, lost);
        gc_free(heap, lost);
    }
    EXPECT(gc_buffer_alloc(heap, 1000000) == nullptr);
    EXPECT(gc_hit_limit(heap));
    EXPECT(gc_stats(heap).peak <= 1000000);
}

TEST(ref_counted_freed_without_gc) {
    GcTypeId leaf_type = gc_type_new(heap, &(GcType){.count_only = true});
    void *leaf = gc_alloc(heap, leaf_type, sizeof(GcObject) + 8);
    Node *holder = node("H");
    holder->edges[holder->edge_count++] = leaf;
    add_edge(holder, holder);
    gc_dup(heap, leaf);
    gc_free(heap, holder);

    EXPECT_EQ(gc_collect(heap), 1);
    EXPECT_EQ(gc_count(leaf), 1);
    gc_free(heap, leaf);
    EXPECT_EQ(gc_type_live(heap, leaf_type), 0);
}
