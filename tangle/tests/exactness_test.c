// Do not edit. Tangled from chapters 19

#include "heap/internal.h"
#include "tests/history.h"
#include "tests/nodes.h"

#include <stdlib.h>

TEST(the_checker_finds_a_count_with_no_holder) {
    Node *a = node("A"), *b = node("B");
    add_edge(a, b);
    void *roots[] = {a, b};
    EXPECT(gc_check(heap, roots, 2) == nullptr);
    EXPECT_TEXT(gc_check(heap, roots, 1), "a count is higher than its holders");
    a->edges[a->edge_count++] = a; /* an edge without a dup */
    EXPECT_TEXT(gc_check(heap, roots, 2), "a count is lower than its holders");
    gc_dup(heap, a);
    drop_external_refs((Node *[]){a, b}, 2);
}

/* Flips bits in a healthy heap, expects a complaint, and flips them back. */
#define EXPECT_NOTICED(field, bits, complaint) \
    (field) ^= (bits); \
    EXPECT_TEXT(gc_check(heap, nullptr, 0), complaint); \
    (field) ^= (bits)

TEST(the_checker_finds_damage_to_the_lists) {
    Node *a = node("A");
    add_weak(a, a);
    GcObject *header = &a->holder.header;
    EXPECT_NOTICED(header->flags, GC_MARK,
                   "an object's flags do not suit its list");
    EXPECT_NOTICED(header->flags, GC_KEY, "a key is not flagged");
    EXPECT_NOTICED(a->holder.count, 2, "a holder has miscounted its records");
    EXPECT_NOTICED(heap->record_count, 2, "a record has no holder");
    EXPECT_NOTICED(heap->types[header->type].live, 2,
                   "an object is on no list");
    EXPECT_NOTICED(heap->types[header->type].live, 1,
                   "a list of objects is broken");
    EXPECT_NOTICED(heap->phase, GC_DRAINING, "the heap is not at rest");
    gc_free(heap, a);
}

static void add_move(History *history, unsigned verb, unsigned a, unsigned b,
                     unsigned c) {
    history->moves[history->length++] = (Move){verb, a, b, c};
}

/* The seed's digits are 9 edges, 3 ephemerons of 10 choices, and 3 roots. */
static void make_heap_of_three(History *history) {
    uint32_t digits = history->seed;
    for (unsigned i = 0; i < 3; i++)
        add_move(history, NEW, 0, 0, 0);
    for (unsigned i = 0; i < 9; i++, digits /= 2)
        if (digits % 2)
            add_move(history, LINK, i / 3, i % 3, 0);
    for (unsigned i = 0; i < 3; i++, digits /= 10)
        if (digits % 10 < 9)
            add_move(history, SET, i, digits % 10 / 3, digits % 10 % 3);
    for (unsigned i = 0; i < 3; i++, digits /= 2)
        if (digits % 2)
            add_move(history, DROP, i, 0, 0);
}

TEST(every_heap_of_three_objects_agrees_with_the_tracer) {
    EXPECT(search(make_heap_of_three, 512 * 1000 * 8,
                  getenv("EXHAUSTIVE") ? 1 : 211));
}

static void make_random_history(History *history) {
    for (uint64_t i = 0; i < MOVES_MAX; i++) {
        uint32_t bits = gc_scramble(history->seed * (uint64_t)MOVES_MAX + i);
        unsigned verb = bits % (VERB_COUNT + 4);
        if (verb >= VERB_COUNT) /* more objects, and more garbage */
            verb = verb % 2 ? NEW : DROP;
        add_move(history, verb, bits >> 8 & 0xFF, bits >> 16 & 0xFF,
                 bits >> 24);
    }
}

TEST(random_histories_agree_with_the_tracer) {
    EXPECT(
        search(make_random_history, getenv("EXHAUSTIVE") ? 200000 : 1000, 1));
}
