// Do not edit. Tangled from chapters 17

#include "tests/nodes.h"

TEST(a_dying_key_releases_its_value_at_once) {
    Node *e = node("E"), *key = node("K"), *value = node("V");
    add_ephemeron(e, key, value);
    gc_free(heap, value);
    EXPECT(gc_value(&e->holder) == gc_word(value));
    gc_free(heap, key);
    EXPECT_TEXT(survivors(), "E");
    EXPECT_EQ(gc_value(&e->holder), 0);
    gc_free(heap, e);
}

TEST(a_value_that_holds_its_key_does_not_keep_it) {
    Node *e = node("E"), *key = node("K"), *value = node("V");
    add_edge(value, key);
    add_ephemeron(e, key, value);
    gc_free(heap, value);
    EXPECT_EQ(gc_collect(heap), 0);
    gc_free(heap, key);
    EXPECT_TEXT(survivors(), "E K V");
    EXPECT_EQ(gc_collect(heap), 2);
    gc_free(heap, e);
}

TEST(an_owed_edge_is_not_released_again) {
    Node *e = node("E"), *key = node("K"), *value = node("V");
    add_edge(key, key);
    add_ephemeron(e, key, value);
    gc_free(heap, key);
    gc_collect(heap);
    EXPECT_TEXT(survivors(), "E V");
    EXPECT_EQ(gc_count(value), 1);
    drop_external_refs((Node *[]){e, value}, 2);
}

TEST(a_live_key_does_not_keep_a_dead_holders_value) {
    Node *e = node("E"), *key = node("K"), *value = node("V");
    add_edge(value, e);
    add_ephemeron(e, key, value);
    drop_external_refs((Node *[]){e, value}, 2);
    gc_collect(heap);
    EXPECT_TEXT(survivors(), "K");
    gc_free(heap, key);
}

TEST(the_eleven_objects_by_counting) {
    Node *e1 = node("E1"), *e2 = node("E2"), *ebad = node("Ebad");
    Node *w = node("W"), *k1 = node("K1"), *v1 = node("V1");
    Node *k2 = node("K2"), *v2 = node("V2");
    Node *kbad = node("Kbad"), *vbad = node("Vbad"), *u = node("U");
    add_edge(v1, k2);
    add_edge(vbad, kbad);
    add_weak(w, kbad);
    add_ephemeron(e2, k2, v2);
    add_ephemeron(e1, k1, v1);
    add_ephemeron(ebad, kbad, vbad);
    drop_external_refs((Node *[]){v1, k2, v2, kbad, vbad}, 5);
    step("built");
    gc_free(heap, u);

    EXPECT_EQ(gc_collect(heap), 2);
    EXPECT_TEXT(survivors(), "E1 E2 Ebad W K1 V1 K2 V2");
    EXPECT(gc_key(&w->holder) == nullptr && gc_key(&ebad->holder) == nullptr);
    gc_free(heap, k1);
    EXPECT_TEXT(survivors(), "E1 E2 Ebad W");
    EXPECT_EQ(gc_collect(heap), 0);
    drop_external_refs((Node *[]){e1, e2, ebad, w}, 4);
}

TEST(a_key_rescued_late_still_keeps_its_value) {
    Node *e = node("E"), *root = node("R"), *key = node("K"),
         *value = node("V");
    add_edge(root, key);
    add_ephemeron(e, key, value);
    drop_external_refs((Node *[]){key, value}, 2);
    gc_collect(heap);
    EXPECT_TEXT(survivors(), "E R K V");
    drop_external_refs((Node *[]){e, root}, 2);
}
