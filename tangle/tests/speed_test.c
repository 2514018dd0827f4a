// Do not edit. Tangled from chapters 20

#include "tests/monkey.h"
#include "tests/nodes.h"

TEST(a_two_field_instance_takes_forty_bytes) {
    run("class Pair { constructor(a, b) { this.a = a; this.b = b } } "
        "let p = new Pair(1, 2);");
    size_t before = gc_stats(heap).bytes;
    run("p = new Pair(p, 3);");
    EXPECT_EQ(gc_stats(heap).bytes - before, 40);
}

TEST(memory_that_one_size_gave_up_serves_another) {
    gc_set_limit(heap, 4000000);
    for (size_t size = 16; size < 1000000; size = size * 3 / 2) {
        void *chain = nullptr;
        for (size_t total = 0; total + size < 2000000; total += size) {
            void **block = gc_buffer_alloc(heap, size);
            EXPECT(block != nullptr);
            *block = chain;
            chain = block;
        }
        for (void *next = nullptr; chain; chain = next) {
            next = *(void **)chain;
            gc_buffer_free(heap, chain);
        }
    }
}

TEST(the_sanitizer_sees_a_use_after_free_inside_a_slab) {
    volatile char *freed = gc_buffer_alloc(heap, 40);
    void *neighbour = gc_buffer_alloc(heap, 40);
    gc_buffer_free(heap, (void *)freed);
    EXPECT(gc_slab_of(neighbour) == gc_slab_of((void *)freed));
    if (UNDER_SANITIZER) {
        EXPECT_ABORT(freed[20] = 1);
        gc_empty_quarantine(heap);
        EXPECT_ABORT(freed[20] = 1);
    }
    gc_buffer_free(heap, neighbour);
}

TEST(a_run_of_instances_releases_their_class_once_for_each) {
    run("let before = live(); let list = null; let i = 0;"
        "class Link { constructor(next) { this.next = next } }"
        "while (i < 50) { list = new Link(list); i = i + 1 }"
        "let middle = [list]; list = middle;"
        "while (i < 100) { list = new Link(list); i = i + 1 }");
    EXPECT_TEXT(run("refcount(Link)"), "101");
    EXPECT_TEXT(run("middle[0] = null; refcount(Link)"), "51");
    EXPECT_TEXT(run("Link = null; middle = null; list = null; live() - before"),
                "0");
}

TEST(a_run_may_meet_a_key_or_its_own_class) {
    run("class Link { constructor(a, b) { this.a = a; this.b = b } }"
        "let key = new Link(new Link(0, Link), 0); let slot = weak(key);"
        "let list = new Link(new Link(new Link(key, Link), 0), Link);"
        "key = null;");
    EXPECT_TEXT(run("refcount(Link)"), "9");
    EXPECT_TEXT(run("list = null; [refcount(Link), live(Link), deref(slot)]"),
                "[1, 0, null]");
}

TEST(a_cascade_crosses_between_the_two_queues) {
    run("let chain = null; let i = 0; let before = live();"
        "while (i < 100) {"
        "  let map = weakmap(); let key = [i]; map[key] = [[chain]];"
        "  chain = [[map, \"boxed \" + str(1000 + i)], key]; i = i + 1 }"
        "map = null; key = null;");
    EXPECT_TEXT(run("live() - before"), "600");
    EXPECT_TEXT(run("chain = null; live() - before"), "0");
}

static Node *numbered[7];

static void make_numbered(void) {
    for (int i = 0; i < 7; i++)
        numbered[i] = node(nullptr);
}

static void note_place(void *text, GcObject *object) {
    for (int i = 0; i < 7; i++)
        if (object == (GcObject *)numbered[i])
            sprintf(strchr(text, '\0'), " %d", i + 1);
}

static void expect_order(const char *when, const char *expected) {
    char text[16] = "";
    gc_each_object(heap, note_place, text);
    printf("| %s |%s |\n", when, text);
    EXPECT_TEXT(text + 1, expected);
}

TEST(an_object_after_its_holder_stays_where_it_is) {
    make_numbered();
    add_edge(numbered[0], numbered[1]);
    gc_free(heap, numbered[1]);
    gc_collect(heap);
    expect_order("after a collection", "1 2 3 4 5 6 7");
    gc_free(heap, numbered[0]);
    drop_external_refs(numbered + 2, 5);
}

static void count_collections(void *count, GcEvent event, GcObject *from,
                              GcObject *object) {
    *(int *)count += event == GC_COLLECTION_BEGINS;
}

static Node *plant(const int edges[6][2]) {
    make_numbered();
    for (int i = 0; i < 6; i++)
        add_edge(numbered[edges[i][0] - 1], numbered[edges[i][1] - 1]);
    drop_external_refs(numbered, 6);
    return numbered[6];
}

TEST(a_scan_leaves_a_tree_in_the_order_of_memory) {
    static const int tree[][2] = {{7, 3}, {7, 6}, {3, 1},
                                  {3, 2}, {6, 5}, {6, 4}};
    Node *first = plant(tree);
    puts("| the live list | the numbers of its objects |\n|---|---|");
    expect_order("before any collection", "1 2 3 4 5 6 7");
    gc_observe(heap, count_collections, &(int){0});
    gc_collect(heap);
    expect_order("after a breadth-first scan", "7 3 6 1 2 5 4");
    gc_observe(heap, nullptr, nullptr);
    Node *second = plant(tree);
    gc_collect(heap);
    expect_order("after rescuing in place", "7 6 5 4 3 2 1");
    gc_free(heap, first);
    gc_free(heap, second);
}

TEST(the_order_of_a_search_does_not_reach_the_list) {
    static const int roads[][2] = {{7, 3}, {3, 6}, {6, 1},
                                   {1, 5}, {2, 4}, {4, 2}};
    Node *root = plant(roads);
    EXPECT_EQ(gc_collect(heap), 2);
    expect_order("after a collection", "7 6 5 3 1");
    gc_free(heap, root);
}

TEST(a_young_collection_needs_no_write_barrier) {
    Node *old = node("O");
    gc_collect(heap);
    Node *young[] = {node("Y"), node("G")};
    add_edge(old, young[0]);
    add_edge(young[1], young[1]);
    add_edge(young[1], old);
    drop_external_refs(young, 2);
    step("built");
    EXPECT_EQ(gc_collect_young(heap), 1);
    EXPECT_TEXT(counts_at(GC_SUBTRACTION_ENDS), "O=2 Y=1 G=0");
    EXPECT_TEXT(counts_at(GC_COLLECTION_ENDS), "O=1 Y=1");
    gc_free(heap, old);
}

TEST(young_garbage_takes_one_count_from_a_young_survivor) {
    Node *living = node("L"), *garbage = node("G");
    add_edge(garbage, garbage);
    add_edge(garbage, living);
    gc_free(heap, garbage);
    EXPECT_EQ(gc_collect_young(heap), 1);
    EXPECT_TEXT(counts_at(GC_COLLECTION_ENDS), "L=1");
    gc_free(heap, living);
}

TEST(collections_that_find_nothing_become_rarer) {
    int collections = 0;
    run("let chain = null; let i = 0;");
    gc_observe(heap, count_collections, &collections);
    run("while (i < 100000) { chain = [chain]; i = i + 1 }");
    EXPECT(collections < 15);
    size_t before = gc_stats(heap).bytes;
    run("while (i > 0) { let ring = [0]; ring[0] = ring; i = i - 1 }");
    EXPECT(gc_stats(heap).bytes < before + 1100000);
    gc_observe(heap, nullptr, nullptr);
}

TEST(a_heap_that_has_shrunk_takes_its_next_turn) {
    run("let chain = null; let i = 0;"
        "while (i < 100000) { chain = [chain]; i = i + 1 }");
    EXPECT(heap->rest_left > 0);
    run("chain = null; i = 2 * i;"
        "while (i > 0) { let ring = [0]; ring[0] = ring; i = i - 1 }");
    EXPECT(gc_stats(heap).bytes < 1000000);
}

TEST(young_garbage_releases_each_old_object_once_for_each_edge) {
    run("class Ring { constructor(x) { this.x = x; this.next = this } }"
        "let old = [];");
    gc_collect(heap);
    static const char *const rings[] = {"new Ring(0); 0", "new Ring(Ring); 0",
                                        "new Ring(old); 0"};
    for (size_t i = 0; i < COUNT(rings); i++) {
        run(rings[i]);
        EXPECT_EQ(gc_collect_young(heap), 1);
        EXPECT_TEXT(run("[refcount(Ring), refcount(old)]"), "[1, 1]");
    }
}

TEST(an_old_map_lets_go_of_a_young_key) {
    Node *map = node("M");
    gc_collect(heap);
    Node *key = node("K"), *value = node("V");
    add_edge(value, key);
    add_ephemeron(map, key, value);
    drop_external_refs((Node *[]){key, value}, 2);
    step("built");
    EXPECT_EQ(gc_collect_young(heap), 2);
    gc_free(heap, map);
}

TEST(a_young_collection_leaves_guarded_objects_alone) {
    Node *g = node("G"), *x = node("X");
    EXPECT(gc_guard(heap, &g->holder, x));
    gc_free(heap, x);
    EXPECT_EQ(gc_collect_young(heap), 0);
    EXPECT_EQ(gc_poll(heap, &g->holder), 0);
    gc_collect(heap);
    EXPECT(gc_poll(heap, &g->holder) == gc_word(x));
    drop_external_refs((Node *[]){g, x}, 2);
}
