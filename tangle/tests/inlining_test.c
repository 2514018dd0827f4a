// Do not edit. Tangled from chapters 21

#include "tests/monkey.h"

#include <stdio.h>
#include <stdlib.h>

static const char program[] =
    "let g = 1;\n"
    "let each = fn(xs, f) { let i = 0;"
    "  while (i < len(xs)) { f(xs[i]); i = i + 1 } };\n"
    "let fold = fn(xs, r, f) { each(xs, fn(x) { r = f(r, x) }); r };\n"
    "let both = fn(x, f, h) {"
    "  let y = f(x); if (y > 3) { return y } h(y, x) };\n"
    "let one = fn(a, p) { let b = a + 1; a = a + g; len(p) + a * b };\n"
    "let cut = fn(x) { if (len(x) > 50) { len(x) } else { x } };\n"
    "class Box { constructor() { this.v = 0 } put(x) { this.v = 7; x } }\n"
    "let o = new Box();\n"
    "let f = fn(a, p, s) { let b = 2; let q = p; S; let c = N; S; S;"
    "  [a, b, c, cut(p), cut(q), cut(s)] };\n"
    "[f(1, [1, 2], \"abcdefgh\"), f(5, [], \"\"), g, o.v]";

static const char *const templates[4][16] = {
    {"a", "b", "g", "(N + N)", "(N - a * N)", "len(A)", "one(N, A)", "o.put(N)",
     "(9 / (N - 4))", "if (N < N) { S; N } else { N }", "len(T)",
     "fold(A, N, fn(a, b) {\n S; N })", "fn() { S; N }()",
     "both(N, fn(a) {\n N }, fn(b, x) { S;\n N + x })",
     "both(a, fn(b) { [0, if (N > 2) { return N }][0] }, fn(x, y) { x })"},
    {"p", "q", "[3]", "push(A, N)", "[N, N]", "o.put(A)",
     "fold(A, A, fn(p, a) {\n push(p, N) })"},
    {"s", "\"-\"", "\"long enough\"", "T + T + T", "str(N)"},
    {"a = a + 1", "g = g + 2", "q = p", "b = N", "let b = N", "p = A", "s = T",
     "let q = A", "let t = A; q = p; p = t", "o.v = N", "S; S",
     "each(A, fn(a) {\n S })", "each(p, fn(x) { S;\n b = x })",
     "let k = fn() { S }; S; k()", "let n = N; if (n > 3) { S }"}};

static uint32_t draw(uint32_t *seed, uint32_t limit) {
    return gc_scramble(++*seed) % limit;
}

static char *expand(char *to, const char *from, int depth, uint32_t *seed) {
    for (const char *kinds = "NATS"; *from; from++) {
        const char *kind = strchr(kinds, *from);
        if (!kind) {
            *to++ = *from;
            continue;
        }
        const char *const *choices = templates[kind - kinds];
        uint32_t count = 3;
        while (depth > 0 && choices[count])
            count++;
        to = expand(to, choices[draw(seed, count)], depth - 1, seed);
    }
    *to = '\0';
    return to;
}

static void describe(const char *source, bool plain, char *text, size_t size) {
    GcVm *vm = new_test_vm();
    vm->environment.plain = plain;
    gc_vm_seal(vm);
    int length = snprintf(text, size, "%s", run(source));
    if (vm->error.kind)
        gc_error_format(&vm->error, text + length, size - length);
}

TEST(random_programs_do_the_same_when_inlined) {
    static char source[200000], want[8000], got[8000];
    uint32_t seed = 0;
    int count = getenv("EXHAUSTIVE") ? 3000 : 300, finished = 0;
    for (int i = 0; i < count; i++) {
        expand(source, program, 1 + i % 4, &seed);
        describe(source, true, want, sizeof want);
        describe(source, false, got, sizeof got);
        if (strcmp(got, want) != 0)
            puts(source);
        EXPECT_TEXT(got, want);
        finished += want[0] == '[';
    }
    EXPECT(finished > count / 2 && finished < count);
}
