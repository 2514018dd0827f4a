// Do not edit. Tangled from chapters 18

#include "tests/nodes.h"

/* The name on the oldest notice, which is then freed; or "none". */
static const char *polled(Node *guardian) {
    Node *notice = (Node *)gc_word_object(gc_poll(heap, &guardian->holder));
    const char *name = notice ? notice->name : "none";
    gc_free(heap, notice);
    return name;
}

TEST(a_token_is_queued_when_its_object_is_freed) {
    Node *g = node("G"), *file = node("F"), *token = node("T");
    EXPECT(gc_guard_token(heap, &g->holder, file, gc_word(token)));
    gc_free(heap, token);
    gc_collect(heap);
    EXPECT_TEXT(polled(g), "none");
    gc_free(heap, file);
    EXPECT_TEXT(survivors(), "G T");
    EXPECT_TEXT(polled(g), "T");
    EXPECT_TEXT(polled(g), "none");
    gc_free(heap, g);
}

TEST(a_guarded_object_comes_back_whole) {
    Node *g = node("G"), *file = node("F"), *buffer = node("B"), *w = node("W");
    add_edge(file, buffer);
    add_weak(w, buffer);
    EXPECT(gc_guard(heap, &g->holder, file));
    drop_external_refs((Node *[]){file, buffer}, 2);
    EXPECT_EQ(gc_collect(heap), 0);
    EXPECT(gc_key(&w->holder) == buffer);
    EXPECT_TEXT(polled(g), "F");
    EXPECT_TEXT(survivors(), "G W");
    drop_external_refs((Node *[]){g, w}, 2);
}

TEST(each_guard_gives_a_notice) {
    Node *g = node("G"), *x = node("X");
    EXPECT(gc_guard(heap, &g->holder, x) && gc_guard(heap, &g->holder, x));
    gc_free(heap, x);
    gc_collect(heap);
    EXPECT_TEXT(polled(g), "X");
    EXPECT_TEXT(polled(g), "X");
    gc_free(heap, g);
}

TEST(a_saved_guardian_keeps_its_guards_and_a_dead_one_saves_nothing) {
    Node *outer = node("G"), *inner = node("H"), *x = node("X");
    EXPECT(gc_guard(heap, &outer->holder, inner) &&
           gc_guard(heap, &inner->holder, x));
    add_edge(inner, inner);
    drop_external_refs((Node *[]){inner, x}, 2);
    EXPECT_EQ(gc_collect(heap), 0);
    EXPECT_TEXT(polled(inner), "none");
    EXPECT_TEXT(polled(outer), "H");
    EXPECT_EQ(gc_collect(heap), 2);
    gc_free(heap, outer);
}

TEST(a_soft_reference_gives_way_only_under_pressure) {
    Node *s = node("S"), *page = node("P");
    EXPECT(gc_soft(heap, &s->holder, page));
    gc_free(heap, page);
    EXPECT_EQ(gc_collect(heap), 0);
    gc_set_limit(heap, 1000000);
    EXPECT(gc_buffer_alloc(heap, 2000000) == nullptr);
    EXPECT_TEXT(survivors(), "S");
    EXPECT(gc_key(&s->holder) == nullptr);
    gc_free(heap, s);
}
