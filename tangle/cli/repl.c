// Do not edit. Tangled from chapters H

/* The read-eval-print loop. */
#include "cli/command.h"
#include "syntax/ast.h"
#include "report/report.h"

#include <stdlib.h>

static GcVm *session;
static volatile sig_atomic_t interrupted;

static void on_interrupt(int number) {
    interrupted = true;
    gc_vm_interrupt(session);
}

static Source typed(const char *text) {
    return (Source){"<repl>", text, strlen(text)};
}

static void explain(const GcObject *focus) {
    Report *report = report_collection(session, focus);
    if (report)
        (focus ? report_print_why : report_print_text)(stdout, report);
    else
        fputs("monkey: there is no memory for a report\n", stderr);
    report_free(report);
}

static void why(const char *expression) {
    GcValue value =
        gc_vm_run(session, "<repl>", expression, strlen(expression));
    bool is_object = value != GC_FAILED && is_object_kind(kind_of(value));
    bool held_elsewhere = is_object && gc_count(object_of(value)) > 1;
    if (value == GC_FAILED)
        print_error(session);
    else if (!is_object)
        printf(":why needs an object, not %s\n", type_name(value));
    else if (!held_elsewhere)
        puts("nothing: only the question held it");
    gc_vm_release(session, value);
    if (held_elsewhere)
        explain(object_of(value));
}

static bool is_unfinished(const char *text) {
    static GcError error;
    static Arena arena;
    Source source = typed(text);
    Escape escape = {.source = &source, .heap = session->heap, .error = &error};
    arena.heap = session->heap;
    error.kind = "";
    if (setjmp(escape.target) == 0)
        parse(&escape, &arena);
    arena_free(&arena);
    return strcmp(error.kind, "unfinished") == 0;
}

/* Reads lines until they make a whole input. nullptr if that is cut short. */
static char *read_input(void) {
    char *text = read_line(">> ");
    while (text && text[0] != ':' && is_unfinished(text)) {
        char *more = read_line(".. ");
        if (!more && !interrupted)
            return text; /* which will be reported as unfinished */
        size_t size = more ? strlen(text) + strlen(more) + 2 : 0;
        char *longer = more ? malloc(size) : nullptr;
        if (longer)
            snprintf(longer, size, "%s\n%s", text, more);
        free(text);
        free(more);
        text = longer;
    }
    return text;
}

static void answer(const char *text) {
    if (strcmp(text, ":report") == 0) {
        explain(nullptr);
        return;
    }
    if (strncmp(text, ":why ", 5) == 0) {
        why(text + 5);
        return;
    }
    if (text[0] == ':') {
        puts(
            ":report     collect once, and explain that collection\n"
            ":why EXPR   show the path from a root that keeps an object alive\n"
            ":quit       leave, as Ctrl-D does");
        return;
    }
    Source source = typed(text);
    run_source(session, &source, true);
}

int repl(GcVm *vm) {
    session = vm;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, nullptr);
    open_editor();
    puts("Monkey. Type :help for commands, and Ctrl-D to leave.");
    for (bool going = true; going;) {
        interrupted = false;
        char *text = read_input();
        going = text ? strcmp(text, ":quit") != 0 : interrupted;
        if (!text)
            putchar('\n');
        else if (going)
            answer(text);
        free(text);
    }
    signal(SIGINT, SIG_DFL);
    return SUCCESS;
}
