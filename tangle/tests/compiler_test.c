// Do not edit. Tangled from chapters 11 D

#include "compiler/bytecode.h"
#include "compiler/listing.h"
#include "tests/examples.h"

#include <stdlib.h>

static void list_compactly(FILE *out, const Function *f, const char *line) {
    const char *jump = strstr(line, " to ");
    if (!jump) {
        fprintf(out, "%s; ", line);
        return;
    }
    unsigned long target = strtoul(jump + 4, nullptr, 10), heads = 0;
    while (f->positions[heads].end <= target)
        heads++;
    fprintf(out, "%.*s to %lu; ", (int)(jump - line), line,
            target - heads * (HEAD - 1));
}

static void list_on_one_line(FILE *out, const Program *program) {
    for (const Function *f = program->functions; f; f = f->next) {
        for (const uint32_t *pc = f->code; pc < f->code + f->length;) {
            char line[100];
            FILE *one = fmemopen(line, sizeof line, "w");
            pc = list_instruction(one, f, pc);
            fclose(one);
            list_compactly(out, f, line);
        }
    }
}

static Environment environment;

/* Prints the program's listing and returns it on one line; or the error. */
static const char *listing(const char *text) {
    static char shown[2048];
    static GcError error;
    EXPECT(heap->type_count > 0 || values_open(heap));
    environment.plain = true;
    EXPECT(table_set(heap, &environment.predefined,
                     string_new(heap, (Text){"null", 4}), NULL_VALUE));
    Program *program = compile(heap, &environment,
                               &(Source){"test", text, strlen(text)}, &error);
    FILE *out = fmemopen(shown, sizeof shown, "w");
    if (program) {
        list_program(stdout, program);
        list_on_one_line(out, program);
        program_free(program);
    } else {
        fprintf(out, "%u:%u: %s", error.line, error.column, error.message);
    }
    fclose(out);
    table_clear(heap, &environment.predefined);
    table_clear(heap, &environment.globals);
    environment.global_count = 0;
    return shown;
}

TEST(operands_come_before_their_operator) {
    EXPECT_TEXT(listing("let x = 2; 1 + x * 3"),
                "CONSTANT 2; SET_LOCAL 1; CONSTANT 1; GET_LOCAL 1; "
                "CONSTANT 3; MULTIPLY; ADD; RETURN; ");
}

TEST(a_name_is_visible_from_its_let) {
    static const Example examples[] = {
        {"x; let x = 1", "1:1: unknown name 'x'"},
        {"let x = x", "1:9: unknown name 'x'"},
        {"fn() { y; let y = 1 }", "1:8: unknown name 'y'"},
        {"null = 1", "1:1: 'null' is predefined; declare your own with let"},
        {"fn(a, a) {}", "1:7: the parameter 'a' is declared twice"},
        {"fn() { later }; let later = 1",
         "CLOSURE 0 fn; POP; CONSTANT 1; SET_LOCAL 1; CONSTANT null; RETURN; "
         "GET_GLOBAL 1; RETURN; "},
    };
    EXPECT_EXAMPLES(listing, examples);
}

TEST(a_finished_statement_leaves_nothing) {
    EXPECT_TEXT(listing("[1]; if (true) { 2 }; 3"),
                "CONSTANT 1; ARRAY 1; POP; CONSTANT true; JUMP_IF_FALSE to 15; "
                "CONSTANT 2; POP; CONSTANT 3; RETURN; ");
}

TEST(a_loop_tests_at_the_bottom) {
    EXPECT_TEXT(listing("let go = true; while (go) { go = false }"),
                "CONSTANT true; SET_LOCAL 1; JUMP to 12; CONSTANT false; "
                "SET_LOCAL 1; GET_LOCAL 1; JUMP_IF_TRUE to 7; "
                "CONSTANT null; RETURN; ");
}

TEST(break_drops_what_the_loop_left_waiting) {
    EXPECT(strstr(listing("while (true) { [1, 2, if (true) { break }] }"),
                  "POP; POP; JUMP"));
    EXPECT_TEXT(listing("while (true) { fn() { break } }"),
                "1:23: 'break' is not inside a loop");
}
