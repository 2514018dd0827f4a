// Do not edit. Tangled from chapters G

#include "tests/monkey.h"

/* attempt(f) calls f, and gives its result or null. */
static GcValue attempt(GcVm *vm, const GcValue *arguments, void *data) {
    GcValue result = gc_vm_call(vm, arguments[0], nullptr, 0);
    return result == GC_FAILED && data ? GC_NULL : result;
}

static void define_callers(void) {
    EXPECT(gc_vm_define(test_vm(), "attempt", 1, attempt, "forgiving"));
    EXPECT(gc_vm_define(test_vm(), "insist", 1, attempt, nullptr));
}

TEST(c_and_monkey_call_each_other) {
    define_callers();
    run("let down = fn(n) { if (n == 0) { 0 } else { 1 + down(n - 1) } };");
    static const Example examples[] = {
        {"let a = [1]; [a, attempt(fn() { down(5000) }), a]",
         "[[1], 5000, [1]]"},
        {"[attempt(fn() { [a, 1 / 0] }), refcount(a)]", "[null, 1]"},
        {"attempt(fn() { 1 / 0 }); -a", "1:26: cannot negate array"},
        {"insist(fn() { 1 / 0 })", "1:17: division by zero"},
        {"insist(1, 2)", "1:1: insist takes 1 argument, not 2"},
        {"let loop = fn() { insist(loop) }; loop()",
         "1:19: C and Monkey call each other deeper than the limit of 200"},
    };
    EXPECT_EXAMPLES(run, examples);
}

TEST(a_backtrace_passes_through_c) {
    define_callers();
    run("let inner = fn() { 1 / 0 };\n"
        "let outer = fn() { insist(inner) };\n"
        "outer()");
    const GcError *error = gc_vm_error(test_vm());
    EXPECT_EQ(error->depth, 3);
    for (unsigned i = 0; i < 3; i++)
        EXPECT_EQ(error->calls[i].line, i + 1);
}

TEST(a_host_passes_data_and_reads_errors) {
    GcVm *vm = test_vm();
    run("let twice = fn(x) { [x, x + x] };");
    GcValue twice = gc_vm_global(vm, "twice");
    GcValue text = gc_vm_import(
        vm, &(GcTree){GC_TREE_STRING, .text = "monkey", .length = 6});
    GcValue pair = gc_vm_call(vm, twice, &text, 1);
    const GcTree *tree = gc_vm_export(vm, pair);
    EXPECT_TEXT(tree->items[1].text, "monkeymonkey");
    gc_vm_free_tree(vm, tree);

    EXPECT(gc_vm_call(vm, twice, &pair, 1) == GC_FAILED);
    EXPECT(
        strstr(last_error(), "test:1:27: error: cannot add array and array"));
    EXPECT(gc_vm_export(vm, twice) == nullptr);
    EXPECT(gc_vm_call(vm, gc_vm_global(vm, "thrice"), nullptr, 0) == GC_FAILED);
    EXPECT(!gc_vm_puts(vm, GC_FAILED));
    EXPECT_TEXT(gc_vm_error(vm)->message, "unknown name 'thrice'");
    gc_vm_release(vm, text);
    gc_vm_release(vm, pair);
    gc_vm_release(vm, twice);
}
