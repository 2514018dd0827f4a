// Do not edit. Tangled from chapters H

/* The monkey command. */
#include "cli/command.h"
#include "compiler/listing.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

static int disassemble(GcVm *vm, const Source *source) {
    const Program *program = vm_compile(vm, source);
    if (!program)
        return print_error(vm);
    list_program(stdout, program);
    return SUCCESS;
}

static int obey(GcVm *vm, const Options *options, const Source *source) {
    if (strcmp(options->command, "report") != 0)
        gc_vm_seal(vm);
    if (strcmp(options->command, "disasm") == 0)
        return disassemble(vm, source);
    if (strcmp(options->command, "report") == 0) {
        if (!options->stress)
            gc_set_policy(vm->heap, GC_MANUAL);
        return run_report(vm, source, options->format);
    }
    return run_source(vm, source, options->code != nullptr);
}

static int read_and_obey(GcVm *vm, const Options *options) {
    if (options->code)
        return obey(vm, options,
                    &(Source){"-e", options->code, strlen(options->code)});
    if (!options->path && isatty(STDIN_FILENO)) {
        gc_vm_set_budget(vm, vm->budget); /* so that it can be interrupted */
        return repl(vm);
    }
    Source source = read_source(options->path ? options->path : "-");
    int status = source.text ? obey(vm, options, &source) : PROGRAM_ERROR;
    free((void *)source.text);
    return status;
}

static int run_on(GcHeap *heap, const Options *options) {
    gc_set_limit(heap, options->max_heap < SIZE_MAX ? (size_t)options->max_heap
                                                    : SIZE_MAX);
    gc_set_policy(heap, options->stress ? GC_STRESS : GC_AUTOMATIC);
    if (options->stats)
        start_statistics(heap);
    GcVm *vm = gc_vm_new(heap);
    if (!vm) {
        static GcError error;
        error_out_of_memory(&error, heap);
        fprintf(stderr, "monkey: %s\n", error.message);
        return PROGRAM_ERROR;
    }
    gc_vm_set_output(vm, write_to_file, stdout);
    if (options->max_instructions)
        gc_vm_set_budget(vm, (int64_t)options->max_instructions);
    int status = read_and_obey(vm, options);
    if (options->stats)
        print_statistics(heap);
    gc_vm_free(vm);
    return status;
}

int main(int argc, char **argv) {
    signal(SIGPIPE, SIG_IGN);
    Options options = parse_options(argc, argv);
    GcHeap *heap = gc_heap_new();
    if (!heap) {
        fputs("monkey: out of memory\n", stderr);
        return PROGRAM_ERROR;
    }
    int status = run_on(heap, &options);
    size_t leaked = gc_heap_free(heap);
    if (leaked > 0)
        fprintf(stderr, "monkey: internal error: %zu bytes were leaked\n",
                leaked);
    return finish_output() && leaked == 0 ? status : PROGRAM_ERROR;
}
