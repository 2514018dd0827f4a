// Do not edit. Tangled from chapters 2 3 4

#include "tests/nodes.h"

TEST(refcount_frees_immediately_without_gc) {
    Node *a = node("A");
    EXPECT_EQ(gc_count(a), 1);
    EXPECT_TEXT(survivors(), "A");
    gc_free(heap, a);
    EXPECT_TEXT(survivors(), "");
}

TEST(malloc_state_tracks_allocations) {
    gc_free(heap, node(nullptr)); /* the first node registers its type */
    size_t before = gc_stats(heap).bytes;
    Node *a = node("A");
    size_t with_node = gc_stats(heap).bytes;
    EXPECT(with_node >= before + sizeof *a);

    char *text = gc_buffer_alloc(heap, 10000000);
    EXPECT(gc_stats(heap).bytes >= with_node + 10000000);

    gc_buffer_free(heap, text);
    gc_free(heap, a);
    EXPECT_EQ(gc_stats(heap).bytes, before);
}

static int finalizer_calls;

static void count_call(Node *dying) {
    finalizer_calls++;
}

TEST(on_free_called_when_collected) {
    Node *a = node("A");
    a->last_words = count_call;
    EXPECT_EQ(finalizer_calls, 0);
    gc_free(heap, a);
    EXPECT_EQ(finalizer_calls, 1);
}

TEST(heaps_are_independent_and_report_leaks) {
    size_t before = gc_stats(heap).bytes;
    GcHeap *other = gc_heap_new();
    leak_on_purpose(gc_buffer_alloc(other, 1000));
    EXPECT_EQ(gc_stats(heap).bytes, before);
    EXPECT(gc_heap_free(other) >= 1000);
}

TEST(dup_extends_lifetime) {
    Node *first = node("A");
    Node *second = gc_dup(heap, first);
    EXPECT_EQ(gc_count(first), 2);
    gc_free(heap, first);
    EXPECT_TEXT(survivors(), "A");
    gc_free(heap, second);
    EXPECT_TEXT(survivors(), "");
}

TEST(each_count_has_a_holder) {
    Node *variable = node("A");
    relabel("the variable holds A");
    Node *table = gc_dup(heap, variable);
    relabel("a table holds it too");
    Node *queue = gc_dup(heap, variable);
    relabel("so does a work queue");
    EXPECT_EQ(gc_count(variable), 3);

    gc_free(heap, variable);
    relabel("the variable lets go");
    gc_free(heap, queue);
    relabel("the queue lets go");
    EXPECT_TEXT(survivors(), "A");
    gc_free(heap, table);
    EXPECT_TEXT(survivors(), "");
}

/* Makes an owning slot hold `value`, which is borrowed. */
static void assign(Node **slot, Node *value) {
    Node *old = *slot;
    *slot = gc_dup(heap, value);
    gc_free(heap, old);
}

TEST(assigning_a_slot_to_itself_is_harmless) {
    Node *slot = node("A");
    assign(&slot, slot);
    EXPECT_TEXT(survivors(), "A");
    assign(&slot, nullptr);
    EXPECT_TEXT(survivors(), "");
}

TEST(stale_references_are_caught_at_the_call) {
    Node *a = node("A");
    gc_free(heap, a);
    Node *b = node("B"); /* would like to move into A's memory */
    EXPECT_ABORT(gc_free(heap, a));
    EXPECT_ABORT(gc_dup(heap, a));
    gc_free(heap, b);
}

TEST(acyclic_holder_extends_child_lifetime) {
    Node *holder = node("H");
    Node *child = node("C");
    add_edge(holder, child);
    gc_free(heap, child);
    EXPECT_TEXT(survivors(), "H C");
    gc_free(heap, holder);
    EXPECT_TEXT(survivors(), "");
}

TEST(acyclic_graph_freed_without_gc) {
    Node *top = node("T");
    Node *below[] = {node("L"), node("R"), node("S")};
    add_edge(top, below[0]);
    add_edge(top, below[1]);
    add_edge(below[0], below[2]);
    add_edge(below[1], below[2]);
    drop_external_refs(below, 3);
    step("built");
    EXPECT_TEXT(survivors(), "T L R S");
    gc_free(heap, top);
    EXPECT_TEXT(survivors(), "");
}

TEST(a_chain_of_a_million_is_freed_without_recursion) {
    Node *head = node(nullptr);
    for (int i = 1; i < 1000000; i++) {
        Node *front = node(nullptr);
        front->edges[front->edge_count++] = head; /* moves our reference */
        head = front;
    }
    GcTypeId type = ((GcObject *)head)->type;
    EXPECT_EQ(gc_type_live(heap, type), 1000000);
    gc_free(heap, head);
    EXPECT_EQ(gc_type_live(heap, type), 0);
}
