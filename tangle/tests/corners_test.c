// Do not edit. Tangled from chapters A

#include "heap/record.h"
#include "tests/film.h"
#include "tests/nodes.h"
#include "value/room.h"

TEST(absurd_sizes_are_refused_and_odd_ones_honoured) {
    GcTypeId type = gc_type_new(heap, &(GcType){});
    EXPECT(gc_alloc(heap, type, SIZE_MAX - 8) == nullptr);
    EXPECT(gc_buffer_alloc(heap, SIZE_MAX - 8) == nullptr);
    EXPECT(gc_buffer_alloc(heap, SIZE_MAX / 4) == nullptr);
    EXPECT(!gc_hit_limit(heap));
    long *row = nullptr;
    size_t capacity = 0;
    EXPECT(!MAKE_ROOM(heap, row, capacity, SIZE_MAX / sizeof *row + 2));

    gc_buffer_free(heap, gc_buffer_alloc(heap, 0));
    gc_buffer_free(heap, memset(gc_buffer_alloc(heap, 900000), 1, 900000));
    gc_empty_quarantine(heap);
    char *large = gc_alloc(heap, type, 100000);
    EXPECT_EQ(large[99999], 0);
    gc_free(heap, large);

    gc_set_limit(heap, 100);
    EXPECT(gc_buffer_alloc(heap, 3000) == nullptr && gc_hit_limit(heap));
    heap->type_count = GC_MAX_TYPES;
    EXPECT_EQ(gc_type_new(heap, &(GcType){}), 0);
}

static Node *registry;

static void use_the_registry(Node *dying) {
    EXPECT_EQ(gc_collect_young(heap), 0);
    EXPECT_EQ(gc_poll(heap, &dying->holder), 0);
    gc_free(heap, gc_word_object(gc_poll(heap, &registry->holder)));
    gc_map_delete(heap, &registry->holder, registry);
    gc_map_delete(heap, &registry->holder, registry);
}

TEST(a_finalizer_may_poll_and_delete) {
    registry = node("R");
    Node *a = node("A"), *value = node("V");
    a->last_words = use_the_registry;
    add_ephemeron(registry, registry, value);
    EXPECT(gc_guard_token(heap, &registry->holder, a, gc_word(value)));
    EXPECT(gc_guard_token(heap, &a->holder, a, 1));
    drop_external_refs((Node *[]){value, a}, 2);
    EXPECT_TEXT(survivors(), "R");
    gc_free(heap, registry);
}

#define EXPECT_BENT(pointer, target, complaint) \
    do { \
        void *straight = (pointer); \
        (pointer) = (void *)(target); \
        EXPECT_TEXT(gc_check(heap, nullptr, 0), complaint); \
        (pointer) = straight; \
    } while (0)

TEST(the_checker_finds_bent_pointers) {
    Node *a = node("A"), *b = node("B");
    add_edge(a, b);
    add_weak(a, b);
    GcRecord *record = gc_record_in_holder(a->holder.records.next);
    GcObject stray = {.ref_count = 1}, stale = {.flags = GC_COUNT_ONLY};
    EXPECT_BENT(a->edges[0], &stray,
                "a reference leads to no object of this heap");
    EXPECT_BENT(a->edges[0], &stale,
                "a reference leads to no object of this heap");
    EXPECT_BENT(record->is.key, &stray, "a record's key is dead");
    EXPECT_BENT(record->holder, b, "a list of records is broken");
    EXPECT_BENT(a->holder.records.prev, b, "a list of records is broken");
    EXPECT_BENT(record->in_bucket.next->prev, b, "a list of records is broken");
    EXPECT_BENT(heap->live.prev, b, "a list of objects is broken");
    EXPECT_BENT(heap->zero, b, "the heap is not at rest");
    EXPECT_BENT(heap->cleared, b, "the heap is not at rest");
    EXPECT_BENT(heap->suspects.next, b, "the heap is not at rest");
    drop_external_refs((Node *[]){a, b}, 2);
}

TEST(the_projector_marks_changes_and_draws_suspects) {
    static char text[2048];
    Node *a = node("A");
    add_edge(a, a);
    gc_free(heap, a);
    gc_collect(heap);
    FILE *out = fmemopen(text, sizeof text, "w");
    print_trace(out, (char *[]){"subtract", "suspect", nullptr});
    print_pictures(out, (char *[]){"link", "suspect", nullptr});
    fclose(out);
    EXPECT(strstr(text, "| subtract A → A | 0 | A         |          |\n"
                        "| suspect A      | 0 | **–**     | **A**    |\n"));
    EXPECT(strstr(text, "external -> n0 [label=\"\", penwidth"));
    EXPECT(strstr(text, "n0 [label=\"A\\n0\", style=\"rounded,filled\""));
}

TEST(relabel_replaces_only_the_frame_of_the_last_event) {
    Node *a = node("A");
    step("the test's own");
    relabel("wrong");
    EXPECT_TEXT(film.frames[film.frame_count - 1].text, "the test's own");
    while (film.frame_count < MAX_FRAMES)
        step("padding");
    gc_free(heap, gc_dup(heap, a));
    relabel("wrong");
    EXPECT_TEXT(film.frames[MAX_FRAMES - 1].text, "padding");
    gc_free(heap, a);
}
