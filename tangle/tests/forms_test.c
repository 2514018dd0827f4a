// Do not edit. Tangled from chapters 21

#include "tests/monkey.h"

#include <stdio.h>

TEST(a_failure_drops_its_operands_once) {
    EXPECT_TEXT(run("let x = []; -x"), "1:13: cannot negate array");
    EXPECT_EQ(gc_count(object_of(global("x"))), 1);
}

TEST(a_borrowed_operand_is_read_before_a_call_can_change_it) {
    gc_vm_seal(test_vm());
    EXPECT(strstr(run("let x = y"), "unknown name"));
    EXPECT_TEXT(run("let x = 1; let f = fn(n) { 0 };"
                    "let change = fn() { x = 10; f = len; 1 };"
                    "let g = fn() { f([change()]) };"
                    "[g(), if (true) { x = 1; x + change() }]"),
                "[0, 2]");
    EXPECT(strstr(run("1"), "the VM is sealed"));
}

TEST(a_closure_outlives_the_global_that_it_was_called_through) {
    EXPECT_TEXT(run("let f = 0;"
                    "let make = fn(a) { fn() { f = null; [live(), a] } };"
                    "f = make([7]); f()"),
                "[3, [7]]");
}

TEST(caches_follow_what_a_site_sees) {
    run("class A { constructor(x) { this.x = x } m() { 1 } }"
        "class B { constructor(x) { this.y = 0; this.x = x } m() { 2 } }"
        "let see = fn(o) { o.x = o.x + 1; [o.x, o.m()] };"
        "let a = new A(1);");
    static const Example examples[] = {
        {"[see(a), see(new B(5)), see(a)]", "[[2, 1], [6, 2], [3, 1]]"},
        {"a.m = fn() { 3 }; [see(a), see(new A(0))]", "[[4, 3], [1, 1]]"},
    };
    EXPECT_EXAMPLES(run, examples);
}

TEST(a_site_tells_many_classes_apart) {
    run("class A { m() { 1 } } class B { m() { 2 } } class C { m() { 3 } }"
        "let a = new A(); let b = new B(); let c = new C();"
        "let m = fn(o) { o.m() }; let all = fn() { [m(a), m(c), m(b)] };");
    for (int i = 0; i < 3; i++)
        EXPECT_TEXT(run("all()"), "[1, 3, 2]");
    EXPECT_TEXT(run("c.m = fn() { 4 }; all()"), "[1, 4, 2]");
}

TEST(a_run_of_shapes_stops_at_one_that_differs) {
    run("class A { constructor() { this.x = 1 } }"
        "class B { constructor() { this.x = 2 } }"
        "class C { constructor() { this.y = 0; this.x = 3 } }"
        "class D { constructor() { this.x = 4 } }"
        "class E { constructor() { this.x = 5 } }"
        "let all = [new A(), new B(), new C(), new D(), new E()];");
    for (int order = 0; order < 5 * 5 * 5; order++) {
        char source[80], expected[40];
        int i = order % 5, j = order / 5 % 5, k = order / 25;
        snprintf(source, sizeof source,
                 "let f = fn(i) { all[i].x }; [f(%d), f(%d), f(%d), f(2)]", i,
                 j, k);
        snprintf(expected, sizeof expected, "[%d, %d, %d, 3]", i + 1, j + 1,
                 k + 1);
        EXPECT_TEXT(run(source), expected);
    }
}

TEST(rest_works_in_place_only_if_no_one_can_tell) {
    run("let x = []; let q = [x, 1, x, 2];");
    Value before = global("q");
    EXPECT_TEXT(run("q = rest(q); [refcount(x), first(q), last(q)]"),
                "[2, 1, 2]");
    EXPECT(global("q") == before);
    static const Example examples[] = {
        {"let r = q; q = rest(q); [q, r]", "[[[], 2], [1, [], 2]]"},
        {"[rest(q), q]", "[[2], [[], 2]]"},
        {"[rest([x]), rest([]), first([]), last([])]",
         "[[], null, null, null]"},
        {"last({0: 1})", "1:1: last needs array, not hash"},
    };
    EXPECT_EXAMPLES(run, examples);
}

TEST(a_planned_constructor_does_what_the_code_says) {
    run("class P { constructor(a, b) { this.b = b; this.n = 0; this.a = a } }"
        "class Q { constructor(a) { this.a = a; this.b = a } } let x = [];");
    EXPECT(function_of(class_of(global("P"))->constructor)->plan != nullptr);
    EXPECT(function_of(class_of(global("Q"))->constructor)->plan == nullptr);
    run("new P(0, 0)"); /* the class adopts the plan */
    EXPECT_TEXT(run("let p = new P(x, 2); let q = new Q(x); "
                    "[refcount(x), p.a, p.b, p.n]"),
                "[4, [], 2, 0]");
}

TEST(a_flat_hash_is_a_hash_like_any_other) {
    run("let x = []; let r = {\"a\": x, \"quantity\": x, \"c\": 3};");
    EXPECT_EQ(table_of(global("r"))->groups, 0);
    static const Example examples[] = {
        {"[refcount(x), r[\"quan\" + \"tity\"], r[\"b\"], len(r)]",
         "[3, [], null, 3]"},
        {"delete(r, \"a\"); r[\"c\"] = 4; [refcount(x), r]",
         "[2, {quantity: [], c: 4}]"},
        {"r[\"a\"] = 5; r[6] = 7; r", "{quantity: [], c: 4, a: 5, 6: 7}"},
        {"let twice = {\"a\": x, \"a\": 1}; [refcount(x), twice]",
         "[2, {a: 1}]"},
    };
    EXPECT_EXAMPLES(run, examples);
}

TEST(a_wrong_hint_does_no_harm) {
    run("let bump = fn(h) { h[\"quantity\"] = (h[\"quantity\"] || 0) + 1; h };"
        "let h = {\"a\": 5, \"quantity\": 1};"
        "class C { } let see = fn(o) { o.x = o.x + 1; o.x };"
        "let p = new C(); let q = new C(); p.y = 5; p.x = 1; q.x = 7;");
    static const Example examples[] = {
        {"bump(bump(h))", "{a: 5, quantity: 3}"},
        {"bump({\"quantity\": 1, \"a\": 5})", "{quantity: 2, a: 5}"},
        {"bump(h); delete(h, \"quantity\"); bump(h)", "{a: 5, quantity: 1}"},
        {"bump({})", "{quantity: 1}"},
        {"bump(bump({\"quan\" + \"tity\": 1}))", "{quantity: 3}"},
        {"h[null]", "1:2: cannot use null as a hash key"},
        {"[see(p), see(p), see(q), see(p), p.y]", "[2, 3, 8, 4, 5]"},
    };
    EXPECT_EXAMPLES(run, examples);
}

TEST(a_store_is_not_misled_by_the_last_read) {
    run("let a = {}; let b = {}; let k = \"a long \" + \"key\";"
        "a[k] = [1]; a[2] = [2]; b[2] = [3]; let j = 2;");
    static const Example examples[] = {
        {"a[k] = [a[k]]; a", "{a long key: [[1]], 2: [2]}"},
        {"b[k] = a[k]; b", "{2: [3], a long key: [[1]]}"},
        {"a[k] = a[j]; a", "{a long key: [2], 2: [2]}"},
        {"a[k]; delete(a, k); a[k] = 4; a", "{2: [2], a long key: 4}"},
    };
    EXPECT_EXAMPLES(run, examples);
}

TEST(a_key_is_found_away_from_home) {
    run("let k = \"a long \" + \"key\"; let a = {1: 1}; a[k] = 2;"
        "let b = {3: 3, 4: 4}; b[k] = 5; let c = {6: 6, 7: 7};");
    EXPECT_EQ(((String *)object_of(global("k")))->home, 2);
    EXPECT_TEXT(run("[a[k], b[k], c[k], a[k + \"\"]]"), "[2, 5, null, 2]");
    EXPECT_TEXT(run("delete(a, k); a[k]"), "null");
}

TEST(strings_join_at_every_pair_of_lengths) {
    const char *left = "abcdefghijklmnopqrstuvwxyz0123456789";
    const char *right = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&()*+-";
    for (int a = 0; a <= 34; a++)
        for (int b = 0; b <= 34; b++) {
            char source[120], expected[120];
            snprintf(expected, sizeof expected, "%.*s%.*s%.*s", a, left, b,
                     right, a, left);
            snprintf(source, sizeof source, "\"%.*s\" + (\"%.*s\" + \"%.*s\")",
                     a, left, b, right, a, left);
            EXPECT_TEXT(run(source), expected);
            snprintf(source, sizeof source, "\"%.*s\" + \"%.*s\" + \"%.*s\"", a,
                     left, b, right, a, left);
            EXPECT_TEXT(run(source), expected);
        }
}

TEST(short_strings_are_ordered_like_long_ones) {
    run("let words = [\"\", \"a\", \"ab\", \"az\", \"b\", \"bbbbbbb\", "
        "\"bbbbbbc\", \"\303\251\"];"
        "let order = fn(a, b) { [a < b, a <= b] }; let long = \"a prefix\";");
    for (int i = 0; i < 64; i++) {
        char source[100];
        snprintf(
            source, sizeof source,
            "let a = words[%d]; let b = words[%d]; order(long + a, long + b)",
            i / 8, i % 8);
        char expected[20];
        snprintf(expected, sizeof expected, "%s", run(source));
        EXPECT_TEXT(run("order(a, b)"), expected);
    }
}

TEST(a_run_of_joins_does_what_its_additions_would) {
    static const Example examples[] = {
        {"\"a\" + 1 + puts(2)", "1:5: cannot add string and integer"},
        {"1 + 2 + \"a\" + puts(2)", "1:7: cannot add integer and string"},
        {"\"a\" + \"b\" + \"c\" + []", "1:17: cannot add string and array"},
        {"\"a\" + \"b\" + \"c\" == \"abc\"", "true"},
        {"let s = \"long enough\" + \"!\" + \"!\"; [s + \"a\" + \"b\", s]",
         "[long enough!!ab, long enough!!]"},
    };
    EXPECT_EXAMPLES(run, examples);
}

TEST(only_a_boolean_is_returned_by_jumping) {
    static const Example examples[] = {
        {"let f = fn(x) { x > 0 && !(x > 5) || x == 9 }; "
         "[f(0), f(3), f(7), f(9)]",
         "[false, true, false, true]"},
        {"fn(x) { return x > 0 && x - 1 }(3)", "2"},
        {"fn(x) { x > 0 && -x }(3)", "-3"},
        {"fn(x) { (x > 5 || [x][0]) || x > 0 }(3)", "3"},
    };
    EXPECT_EXAMPLES(run, examples);
}

static void expect_the_same_either_way(const char *body) {
    static const char *const values[] = {"7",
                                         "4611686018427387903",
                                         "null",
                                         "\"long\" + \" enough\"",
                                         "[[]]",
                                         "{0: []}",
                                         "{\"k\": 3}",
                                         "new B([])",
                                         "[[3]]",
                                         "[new B(3)]",
                                         "new B([[3]])",
                                         "new B(new B(3))"};
    char source[400], answer[200];
    for (int plain = 0; plain < 2; plain++) {
        test_vm()->environment.plain = plain;
        snprintf(source, sizeof source,
                 "f[%d] = fn(c) { g = c; "
                 "fn(v, o, a, i) { %s }(c, new B(c), [c], 0) }",
                 plain, body);
        EXPECT_TEXT(run(source), "null");
    }
    for (size_t i = 0; i < 2 * COUNT(values); i++) {
        snprintf(source, sizeof source, "f[1](%s)", values[i % COUNT(values)]);
        snprintf(answer, sizeof answer, "%s", run(source));
        source[2] = '0';
        EXPECT_TEXT(run(source), answer);
    }
}

TEST(phrases_agree_with_plain_instructions) {
    static const char *const lenders[] = {
        "o.x", "a[i]",   "a[0]",    "v[\"k\"]", "g[i]",    "c",
        "g",   "len(v)", "(v - 1)", "(v * 2)",  "(v + i)", "(v || 0)"};
    char users[] = "$ + 1|v + $|$ - v|$ * 2|$ % 2|v = v + $; v|"
                   "if ($ < v) { 1 }|if (v == $) { 1 }|if ($) { 1 }|"
                   "$[i]|a[$]|g[$]|$[i] = v; a|a[i] = $; a|$[0] + 1|"
                   "if (c < $[0]) { 1 }|$.x|$.x = v; 1|o.x = $; o.x|"
                   "$.m()|len($)|[$, v]|$|$[i][0]|$.x.x + 1|$[i].x|$.m(v)|"
                   "if (c < $[i][0]) { 1 }|if ($[i]) { 1 }|$ - o.x|$ - a[i]|"
                   "if ($ == o.x) { 1 }|$[i + 1]|$[o.x]|$.x = o.x; v|"
                   "o.x = $ + o.x; o.x|g = $ + 1; g|c = $ - 1; c|"
                   "i = $; if (i) { return v } 0|new B($).x|a[$ + i]|a[$ % 2]|"
                   "if (i < len($)) { 1 }|$ * o.x + 1|first($)|last($)|"
                   "v = rest($); [v, c]";
    run("class B { constructor(x) { this.x = x } m() { this.x } }"
        "let f = [0, 0]; let g = 0;");
    for (char *user = strtok(users, "|"); user; user = strtok(nullptr, "|"))
        for (size_t i = 0; i < COUNT(lenders); i++) {
            char body[100], *gap = strchr(user, '$');
            snprintf(body, sizeof body, "%.*s%s%s", (int)(gap - user), user,
                     lenders[i], gap + 1);
            expect_the_same_either_way(body);
        }
}
