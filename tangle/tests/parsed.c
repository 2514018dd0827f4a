// Do not edit. Tangled from chapters D

#include "tests/parsed.h"
#include "syntax/ast.h"

static void print_tree(FILE *out, const Source *source, const Ast *node);

static void print_children(FILE *out, const Source *source, const Ast *child,
                           bool is_list) {
    for (; child; child = is_list ? child->next : nullptr) {
        fputc(' ', out);
        print_tree(out, source, child);
    }
}

static void print_tree(FILE *out, const Source *source, const Ast *node) {
    static const char *const names[] = {[AST_ARRAY] = "array",
                                        [AST_HASH] = "hash",
                                        [AST_CALL] = "call",
                                        [AST_INDEX] = "index",
                                        [AST_BLOCK] = "block"};
    Text token = span_text(source, node->span);
    if (names[node->kind])
        token = (Text){names[node->kind], strlen(names[node->kind])};
    const char *opening = node->kind == AST_FIELD ? "(." : "(";
    bool is_leaf = node->kind <= AST_NAME;
    fprintf(out, "%s%.*s", is_leaf ? "" : opening, (int)token.length,
            token.bytes);
    if (is_leaf)
        return;
    print_children(out, source, node->left, node->kind == AST_FUNCTION);
    print_children(out, source, node->right, true);
    if (node->kind == AST_IF)
        print_children(out, source, node->other, false);
    fputc(')', out);
}

const char *parsed(const char *text) {
    static char shown[1024];
    static Arena arena;
    static GcError error;
    Source source = {"test", text, strlen(text)};
    Escape escape = {.source = &source, .heap = heap, .error = &error};
    arena.heap = heap;
    memset(shown, 0, sizeof shown);
    FILE *out = fmemopen(shown, sizeof shown, "w");
    if (setjmp(escape.target) == 0)
        print_children(out, &source, parse(&escape, &arena).program->right,
                       true);
    else
        fprintf(out, " %u:%u: %s", error.line, error.column, error.message);
    fclose(out);
    arena_free(&arena);
    return shown + 1;
}
