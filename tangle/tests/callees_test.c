// Do not edit. Tangled from chapters 21

#include "tests/monkey.h"

#include <stdio.h>

TEST(only_what_cannot_be_replaced_is_known) {
    static const Example examples[] = {
        {"let f = fn() { 1 }; let g = fn() { f() }; f = fn() { 2 }; g()", "2"},
        {"let f = fn() { 1 }; let g = fn() { f() };"
         "if (true) { let f = fn() { 2 } } g()",
         "2"},
        {"let f = fn() { 1 }; fn() { f = fn() { 2 }; f() }()", "2"},
        {"let f = fn() { 1 }; fn(f) { f() }(fn() { 2 })", "2"},
        {"class A { m() { 1 } n() { this.m() } }"
         "let a = new A(); a.m = fn() { 2 }; [a.m(), a.n()]",
         "[2, 2]"},
        {"class A { n() { this.m() } m() { 1 } }"
         "class B { m() { 2 } k() { fn() { this.m() } } }"
         "[new A().n(), new B().k()(), new A().m(), new B().m()]",
         "[1, 2, 1, 2]"},
    };
    EXPECT_EXAMPLES(run_sealed, examples);
}

TEST(a_known_callee_excuses_no_error) {
    static const Example examples[] = {
        {"let g = fn() { f() }; g(); let f = fn() { 1 };", "cannot call null"},
        {"let f = fn(x) { x }; f()", "argument"},
        {"class A { m() { 1 } } class B { } new B().m()",
         "B has no property 'm'"},
        {"class A { m(x) { 1 } } [].m(1 / 0)", "array has no properties"},
        {"class A { constructor() { } m() { this.constructor() } } new A().m()",
         "A has no property 'constructor'"},
    };
    for (size_t i = 0; i < COUNT(examples); i++)
        EXPECT(strstr(run_sealed(examples[i].source), examples[i].want));
}

TEST(only_a_global_that_cannot_change_is_a_constant) {
    static const Example examples[] = {
        {"let f = fn() { n }; let a = f(); let n = 1; [a, f()]", "[null, 1]"},
        {"let n = 1; let f = fn() { n }; n = 2; f()", "2"},
        {"let n = 1; let f = fn() { n }; let n = 2; f()", "2"},
        {"let n = 1; fn(n) { fn() { n } }(2)()", "2"},
        {"let n = 1; fn() { let n = 2; n }() + n", "3"},
        {"let n = 1 || 2; let m = if (n) { 3 } else { 4 }; [n, m]", "[1, 3]"},
        {"let s = \"a long string\"; let t = s; t = t + \"!\"; s",
         "a long string"},
        {"let len = first; len([7])", "7"},
    };
    EXPECT_EXAMPLES(run_sealed, examples);
}

TEST(a_closure_sees_every_store_that_follows_its_making) {
    static const Example examples[] = {
        {"fn() { let fs = []; while (len(fs) < 2) { let n = len(fs);"
         "fs = push(fs, fn() { n }); } [fs[0](), fs[1]()] }()",
         "[1, 1]"},
        {"fn(n) { let fs = []; while (if (true) { n = n + 1; n < 3 }) {"
         "fs = push(fs, fn() { n }); } fs[0]() }(0)",
         "3"},
        {"fn(a) { let f = fn() { a }; let a = 2; f() }(1)", "2"},
        {"fn(a) { fn() { fn() { a = 2 }() }(); a }(1)", "2"},
        {"fn() { let f = fn(n) { n < 1 || f(n - 1) }; f(3) }()", "true"},
        {"fn(a) { a = [a]; fn() { fn() { a } } }(1)()()", "[1]"},
        {"fn(a) { let f = fn() { a }; refcount(a) }([])", "1"},
    };
    EXPECT_EXAMPLES(run_sealed, examples);
}

TEST(an_inlined_call_does_what_the_call_did) {
    static const Example examples[] = {
        {"let f = fn(a) { a = a + 1; a }; fn(x) { [f(x), x] }(1)", "[2, 1]"},
        {"let g = 1; let f = fn(a) { g = 5; a }; fn() { f(g) }()", "1"},
        {"let g = 1; let f = fn(a, b) { a }; let set = fn() { g = 5 };"
         "fn() { f(g, set()) }()",
         "1"},
        {"let f = fn(a, g) { g(); a };"
         "fn(x) { let set = fn() { x = 5 }; f(x, set) }(1)",
         "1"},
        {"let f = fn(a) { refcount(a) }; fn(x) { f(x) }([])", "2"},
        {"let f = fn(a, b) { b };"
         "class A { m() { refcount(this) < f(this, refcount(this)) } }"
         "new A().m()",
         "true"},
        {"let f = fn(a) { let b = a * 2; b + a };"
         "fn(x) { x + f(x + 1) * f(f(x)) }(1)",
         "55"},
        {"let f = fn(a) { [7, if (a) { return 1 }] };"
         "fn() { [f(true), f(false)] }()",
         "[1, [7, null]]"},
        {"let f = fn(a, b) { let c = [a]; if (b) { return 0 } c };"
         "fn() { let n = live(); f([], true); f([], false); live() - n }()",
         "0"},
        {"class A { m(v) { this.f = 1000000000; v } }"
         "fn(o, a) { [o.m(push(a, 2)), a] }(new A(), [1])",
         "[[1, 2], [1]]"},
    };
    EXPECT_EXAMPLES(run_sealed, examples);
}

TEST(an_inlined_call_is_in_the_backtrace) {
    run_sealed("let invert = fn(x) { 1 / x };\n"
               "let f = fn(x) { invert(x) };\n"
               "let g = fn(x) { f(x) };\n"
               "g(0)");
    const GcError *error = gc_vm_error(test_vm());
    EXPECT_EQ(error->depth, 4);
    EXPECT_TEXT(error->calls[0].function, "invert");
    EXPECT_TEXT(error->calls[1].function, "f");
    for (unsigned i = 0; i < 4; i++)
        EXPECT_EQ(error->calls[i].line, i + 1);
}

TEST(inlined_calls_may_overfill_the_backtrace) {
    run_sealed("let a = fn(f, n) { f(1 / n, n - 1) };"
               "let b = fn(f, n) { a(f, n) };"
               "let c = fn(x, n) { b(c, n) };"
               "c(0, 100)");
    const GcError *error = gc_vm_error(test_vm());
    EXPECT(error->depth > 101 && error->depth <= 3 * 101 + 1);
    for (unsigned i = 0; i < GC_BACKTRACE_MAX; i++)
        EXPECT_EQ(error->calls[i].function[0], 'a' + i % 3);
}

#define WITH_ALL \
    "let all = fn(xs, f) { let i = 0; while (i < len(xs)) {" \
    "if (!f(xs[i])) { return false } i = i + 1 } true };"

TEST(a_callback_does_what_its_closure_did) {
    static const Example examples[] = {
        {WITH_ALL "fn(n) { [all([1, 2, 3], fn(x) { n = n + x;"
                  "if (x == 2) { return null } x }), n] }(0)",
         "[false, 3]"},
        {WITH_ALL "fn(a) { all(a, fn(x) { a = push(a, x); x }); a }([1, 2])",
         "[1, 2, 1, 2]"},
        {WITH_ALL "fn(n) { let get = fn() { n };"
                  "all([5], fn(x) { n = x }); get() }(0)",
         "5"},
        {WITH_ALL
         "fn(fs) { all([1, 2], fn(x) { fs = push(fs, fn() { x }); x });"
         "[fs[0](), fs[1]()] }([])",
         "[1, 2]"},
        {"let keep = fn(f) { f(); f }; fn(n) { keep(fn() { n = n + 1; n }) "
         "}(0)()",
         "2"},
        {"let run = fn(f) { f() };"
         "fn() { let n = live(); run(fn() { live() - n }) }()",
         "1"},
    };
    EXPECT_EXAMPLES(run_sealed, examples);
}

TEST(a_reduction_appends_in_place) {
    run_sealed(
        "let reduce = fn(xs, r, f) { let i = 0;"
        "while (i < len(xs)) { r = f(r, xs[i]); i = i + 1 } r };"
        "let a = fn() { reduce([1, 2], [], fn(r, x) { push(r, x) }) }();");
    EXPECT_EQ(array_of(global("a"))->count, 2);
    EXPECT(array_of(global("a"))->capacity > 2);
}

TEST(a_pick_gives_what_the_call_would) {
    static const char *const bodies[] = {
        "if (a < b) { a } else { b }",  "if (a <= b) { b } else { a }",
        "if (a > b) { return a } b",    "if (a >= b) { return b } return a",
        "if (a < b) { a } else { a }",  "if (b < a) { a } else { b }",
        "if (a == b) { a } else { b }", "if (a < b) { } return a; b"};
    static const char *const pairs[] = {"1, 2",
                                        "2, -1",
                                        "3, 3",
                                        "9223372036854775807, 1",
                                        "\"b\", \"a long\" + \" string\"",
                                        "1, []"};
    char source[200], answer[100];
    for (size_t i = 0; i < COUNT(bodies) * COUNT(pairs); i++)
        for (int known = 0; known < 2; known++) {
            snprintf(source, sizeof source,
                     "let f = fn(a, b) { %s }; fn() { %s(%s) }()",
                     bodies[i / COUNT(pairs)], known ? "f" : "[f][0]",
                     pairs[i % COUNT(pairs)]);
            if (known)
                EXPECT_TEXT(run_sealed(source), answer);
            else
                snprintf(answer, sizeof answer, "%s", run_sealed(source));
        }
}

TEST(shortcuts_lead_to_the_same_place) {
    static const Example examples[] = {
        {"let f = fn(n) { n > -10 && n < 10 };"
         "fn(n) { while (true) { if (f(n)) { break } n = n / 2 } n }(100)",
         "6"},
        {"fn() { while (true) { continue } }; 1", "1"},
        {"[if (0) { 1 } else { 2 }, if (null) { 1 }, false || 3]",
         "[1, null, 3]"},
        {"fn(x) { if (if (x) { false } else { x }) { 1 } else { 2 } }(3)", "2"},
    };
    EXPECT_EXAMPLES(run_sealed, examples);
}
