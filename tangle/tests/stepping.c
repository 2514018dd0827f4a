// Do not edit. Tangled from chapters D E

/* Watching a program one instruction at a time. */
#include "compiler/listing.h"
#include "tests/monkey.h"
#include "value/display.h"

static Value subject;
static const uint32_t *previous; /* the instruction that has just run */
static uint32_t previous_count;
static FILE *log_file;

static void print_stack(const Run *r) {
    const Value *first = r->vm->stack + 1 + r->vm->environment.global_count;
    for (const Value *slot = first; slot < r->sp; slot++) {
        if (*slot == subject)
            printf(" x");
        else if (is_small(*slot))
            printf(" %d", (int)small_of(*slot));
        else
            printf(" %s", type_name(*slot));
    }
}

static void log_step(const Run *r) {
    uint32_t count = gc_count(object_of(subject));
    if (previous) {
        fprintf(log_file, " %s:%u", op_info[op_in(*previous)].name, count);
        printf("| `");
        list_instruction(stdout, site_before(r->vm, previous + 1).function,
                         previous);
        printf("` |");
        print_stack(r);
        printf(count == previous_count ? " | %u |\n" : " | **%u** |\n", count);
    }
    previous = r->pc;
    previous_count = count;
}

const char *counts(const char *source) {
    static char text[1024];
    GcVm *vm = test_vm();
    vm->environment.plain = true;
    run("let x = [];");
    subject = global("x");
    previous = nullptr;
    log_file = fmemopen(text, sizeof text, "w");
    puts("| instruction | stack afterwards | count of x |\n|---|---|--:|");
    vm->on_step = log_step;
    run(source);
    vm->on_step = nullptr;
    fclose(log_file);
    return text + 1;
}

static size_t last_size, size_changes;

static void note_size(const Run *r) {
    size_changes += last_size > 0 && gc_stats(heap).bytes != last_size;
    last_size = gc_stats(heap).bytes;
}

size_t allocations_in(const char *source) {
    size_changes = 0;
    last_size = 0;
    test_vm()->on_step = note_size;
    run(source);
    test_vm()->on_step = nullptr;
    return size_changes;
}
