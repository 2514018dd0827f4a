// Do not edit. Tangled from chapters 13

#include "tests/monkey.h"

TEST(test_closures) {
    EXPECT_TEXT(
        run("let adder = fn(a, b) { fn(c) { a + b + c } }; adder(1, 2)(8)"),
        "11");
    EXPECT_TEXT(run("let pair = fn(n) { [fn() { fn() { n = n + 1 }() }, "
                    "fn() { n }] }(0);"
                    "pair[0](); pair[0](); pair[1]()"),
                "2");
}

TEST(a_capture_moves_to_a_cell_that_outlives_the_frame) {
    EXPECT_TEXT(
        counts("fn(a) { fn() { a } }(x)()"),
        "CLOSURE:1 GET_LOCAL:2 CALL:2 MAKE_CELL:2 SHARE_CELL:2 CLOSURE:2 "
        "RETURN:2 CALL:2 GET_CAPTURE:3 RETURN:2 RETURN:2");
}

TEST(a_local_function_that_names_itself_is_a_cycle) {
    run("let once = fn() { let spin = fn(n) { if (n > 0) { spin(n - 1) } }; "
        "spin(3) }");
    EXPECT_TEXT(run("once(); [live(), gc(), live()]"), "[2, 1, 1]");
}

TEST(test_class_semantics) {
    run("class Tally { constructor(n) { this.n = n } "
        "add(k) { this.n = this.n + k; this } }"
        "let t = new Tally(1);");
    static const Example examples[] = {
        {"t.add(2).add(3).n", "6"},
        {"[t, Tally, t.add, t == t, t.add == t.add]",
         "[[object Tally], [class Tally], [bound method Tally.add], true, "
         "false]"},
        {"t.add = len; t.add(\"hidden\")", "6"},
        {"t.constructor", "1:3: Tally has no property 'constructor'"},
        {"new Tally()", "1:1: Tally.constructor takes 1 argument, not 0"},
        {"new t()", "1:1: new needs class, not instance"},
        {"[].n", "1:4: array has no properties"},
        {"class D { m() {} m() {} }", "1:18: the method 'm' is declared twice"},
    };
    EXPECT_EXAMPLES(run, examples);
}

TEST(an_instance_that_outgrows_its_shape_keeps_its_fields) {
    run("class P { constructor() { this.a = [1] } m() { this.b } }"
        "let early = new P(); early.b = [2]; "
        "let late = new P(); late.b = [3];");
    EXPECT_TEXT(run("[early.a, early.m(), late.a, late.m(), live(P)]"),
                "[[1], [2], [1], [3], 2]");
    EXPECT(spilled_fields(heap, global("early")) != nullptr);
    EXPECT(spilled_fields(heap, global("late")) == nullptr);
    EXPECT_TEXT(run("early.b = early; early = null; gc()"), "2");
}

TEST(a_field_takes_over_its_value_and_releases_the_old) {
    run("class Box {} let box = new Box();");
    EXPECT_TEXT(
        counts("box.item = x; box.item; box.item = 0"),
        "GET_LOCAL:1 GET_LOCAL:2 SET_FIELD:2 GET_LOCAL:2 GET_FIELD:3 POP:2 "
        "GET_LOCAL:2 CONSTANT:2 SET_FIELD:1 CONSTANT:1 RETURN:1");
}

TEST(a_detached_bound_method_keeps_its_receiver) {
    run("class Button { constructor(label) { this.label = label } "
        "text() { this.label } }");
    EXPECT_TEXT(
        run("let text = new Button(\"ok\").text; [gc(), text(), live(Button)]"),
        "[0, ok, 1]");
    EXPECT_TEXT(run("text = null; live(Button)"), "0");
}

TEST(two_instances_that_hold_each_other_are_collected) {
    run("class Node { connect(other) { this.next = other } }"
        "let a = new Node(); let b = new Node(); a.connect(b); b.connect(a);");
    watch(object_of(global("Node")), "Node");
    watch(object_of(global("a")), "a");
    watch(object_of(global("b")), "b");
    EXPECT_TEXT(run("a = null; b = null; live(Node)"), "2");
    EXPECT_TEXT(run("[gc(), live(Node), gc()]"), "[2, 0, 0]");
    EXPECT_TEXT(survivors(), "Node");
}

TEST(an_instance_and_its_bound_method_are_collected) {
    EXPECT_TEXT(run("class C { m() {} } let c = new C(); c.handler = c.m; "
                    "c = null; gc()"),
                "2");
}

TEST(a_collection_during_a_constructor_spares_the_receiver) {
    EXPECT_TEXT(
        run("class Part { constructor() { this.me = this; this.freed = gc() } }"
            "[new Part().freed, gc()]"),
        "[0, 1]");
}
