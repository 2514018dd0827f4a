// Do not edit. Tangled from chapters 9 C

#include "tests/recorder.h"
#include "tests/test.h"
#include "value/array.h"
#include "value/display.h"
#include "value/table.h"
#include "value/tree.h"

static Value string(const char *bytes) {
    return string_new(heap, (Text){bytes, strlen(bytes)});
}

TEST(small_values_need_no_heap) {
    EXPECT(values_open(heap));
    size_t before = gc_stats(heap).bytes;
    EXPECT_EQ(integer_of(integer_new(heap, INT64_MAX / 2)), INT64_MAX / 2);
    EXPECT_EQ(kind_of(string("7 bytes")), KIND_STRING);
    EXPECT_EQ(gc_stats(heap).bytes, before);

    Value big = integer_new(heap, INT64_MAX / 2 + 1);
    Value long_text = string("8 bytes!");
    EXPECT(is_reference(big) && is_reference(long_text));
    EXPECT_EQ(integer_of(big), INT64_MAX / 2 + 1);
    release(heap, big);
    release(heap, long_text);
}

TEST(alloc_value_increments_child_refcounts) {
    EXPECT(values_open(heap));
    Array *child = array_new(heap, 0);
    watch(child, "child");
    Value twice[] = {value_of(child), value_of(child)};
    Array *parent = array_copy(heap, twice, 2, 0);
    watch(parent, "parent");
    EXPECT_EQ(gc_count(child), 3);
    gc_free(heap, parent);
    EXPECT_EQ(gc_count(child), 1);
    gc_free(heap, child);
}

TEST(value_cycle_collected_by_gc) {
    EXPECT(values_open(heap));
    Array *array = array_new(heap, 1);
    Hash *hash = hash_new(heap, 1);
    watch(array, "array");
    watch(hash, "hash");
    array_add(array, retain(value_of(hash)));
    EXPECT(table_set(heap, &hash->table, string("back"), value_of(array)));
    gc_free(heap, array);
    gc_free(heap, hash);
    EXPECT_EQ(gc_collect(heap), 2);
}

TEST(hash_key_from_value_matches_object) {
    EXPECT(values_open(heap));
    Table table = {};
    Value stored = string("a long key"), sought = string("a long key");
    EXPECT(stored != sought);
    EXPECT(table_set(heap, &table, stored, small(1)));
    EXPECT(table_set(heap, &table, string("1"), small(2)));
    EXPECT_EQ(*table_find(&table, sought), small(1));
    EXPECT(table_find(&table, small(1)) == nullptr);
    EXPECT_EQ(gc_count(object_of(stored)), 2);
    release(heap, stored);
    release(heap, sought);
    table_clear(heap, &table);
}

static const GcTree pair[] = {
    {GC_TREE_INTEGER, .integer = INT64_MIN},
    {GC_TREE_STRING, .text = "a long string", .length = 13}};
static const GcTree nest[] = {{GC_TREE_ARRAY, .items = pair, .length = 2},
                              {GC_TREE_BOOLEAN, .integer = 1}};

TEST(import_object_releases_temporary_child_refs) {
    EXPECT(values_open(heap));
    const char *problem = nullptr;
    GcTree tree = {GC_TREE_ARRAY, .items = nest, .length = 2};
    Value outer = tree_import(heap, &tree, &problem);
    Value inner = array_of(outer)->items[0];
    EXPECT_EQ(gc_count(object_of(outer)), 1);
    EXPECT_EQ(gc_count(object_of(inner)), 1);
    release(heap, outer);
    EXPECT_EQ(gc_type_live(heap, KIND_ARRAY), 0);
}

static void expect_shown(Value value, const char *want) {
    Builder text = {.heap = heap};
    EXPECT(display(&text, value, nullptr) && builder_add(&text, (Text){"", 1}));
    EXPECT_TEXT(text.bytes, want);
    gc_buffer_free(heap, text.bytes);
}

/* Imports, exports, and imports the export. */
static void expect_roundtrip(GcTree tree, const char *want) {
    EXPECT(values_open(heap));
    const char *problem = nullptr;
    Value value = tree_import(heap, &tree, &problem);
    const GcTree *copy = tree_export(heap, value, &problem);
    EXPECT_EQ(copy->kind, tree.kind);
    replace(heap, &value, tree_import(heap, copy, &problem));
    expect_shown(value, want);
    tree_free(heap, copy);
    release(heap, value);
}

TEST(import_export_integer_roundtrip) {
    expect_roundtrip(pair[0], "-9223372036854775808");
}

TEST(import_export_string_roundtrip) {
    expect_roundtrip(pair[1], "a long string");
}

TEST(import_export_array_roundtrip) {
    expect_roundtrip(nest[0], "[-9223372036854775808, a long string]");
}

TEST(import_export_hash_roundtrip) {
    expect_roundtrip((GcTree){GC_TREE_HASH, .items = pair, .length = 2},
                     "{-9223372036854775808: a long string}");
}

TEST(import_export_nested_array_roundtrip) {
    expect_roundtrip((GcTree){GC_TREE_ARRAY, .items = nest, .length = 2},
                     "[[-9223372036854775808, a long string], true]");
}

TEST(a_cycle_can_be_shown_but_not_exported) {
    EXPECT(values_open(heap));
    Array *array = array_new(heap, 2);
    array_add(array, NULL_VALUE);
    array_add(array, retain(value_of(array)));
    const char *problem = nullptr;
    EXPECT(tree_export(heap, value_of(array), &problem) == nullptr);
    EXPECT_TEXT(problem, "a value that contains itself cannot be exported");
    expect_shown(value_of(array), "[null, [...]]");
    gc_free(heap, array);
}

TEST(an_import_with_an_unusable_key_leaves_nothing) {
    EXPECT(values_open(heap));
    const char *problem = nullptr;
    GcTree tree = {GC_TREE_HASH, .items = nest, .length = 2};
    EXPECT_EQ(tree_import(heap, &tree, &problem), NOTHING);
    EXPECT(problem != nullptr);
    EXPECT_EQ(gc_type_live(heap, KIND_ARRAY), 0);
}

TEST(a_table_agrees_with_an_array_under_random_changes) {
    EXPECT(values_open(heap));
    Table table = {};
    int model[200] = {};
    for (int i = 1; i <= 20000; i++) {
        uint32_t key = gc_scramble(i) % COUNT(model);
        Value *found = table_find(&table, small(key));
        EXPECT_EQ(found ? small_of(*found) : 0, model[key]);
        model[key] = i / 2000 % 2 == 0 || i % 9 == 0 ? i : 0;
        if (model[key])
            EXPECT(table_set(heap, &table, small(key), small(i)));
        else
            table_delete(heap, &table, small(key));
    }
    table_clear(heap, &table);
}
