// Do not edit. Tangled from chapters H

/* monkey report. */
#include "report/report.h"
#include "cli/command.h"
#include "value/display.h"

/* Keeps the program's output for the envelope. It is counted by a heap of its
 * own, with the same limit, so that it is bounded but not reported. */
static bool write_to_builder(void *builder, const char *bytes, size_t length) {
    return builder_add(builder, (Text){bytes, length});
}

static int no_memory(void) {
    fputs("monkey: there is no memory for a report\n", stderr);
    return PROGRAM_ERROR;
}

static int report_as_json(GcVm *vm, const Source *source, Builder *text) {
    gc_vm_set_output(vm, write_to_builder, text);
    GcValue result = gc_vm_run(vm, source->name, source->text, source->length);
    size_t printed = text->length;
    bool ok = result != GC_FAILED && gc_vm_puts(vm, result);
    gc_vm_release(vm, result);
    Text output = {text->bytes, printed};
    if (!ok) {
        error_print_json(stdout, gc_vm_error(vm), output);
        return PROGRAM_ERROR;
    }
    Report *report = report_collection(vm, nullptr);
    if (!report)
        return no_memory();
    report_print_json(stdout, report,
                      (Text){text->bytes + printed, text->length - printed - 1},
                      output);
    report_free(report);
    return SUCCESS;
}

static int report_as_text(GcVm *vm, const Source *source, bool as_dot) {
    if (as_dot) /* leave standard output to the picture */
        gc_vm_set_output(vm, write_to_file, stderr);
    if (run_source(vm, source, false) != SUCCESS)
        return PROGRAM_ERROR;
    Report *report = report_collection(vm, nullptr);
    if (!report)
        return no_memory();
    (as_dot ? report_print_dot : report_print_text)(stdout, report);
    report_free(report);
    return SUCCESS;
}

int run_report(GcVm *vm, const Source *source, const char *format) {
    if (strcmp(format, "json") != 0)
        return report_as_text(vm, source, strcmp(format, "dot") == 0);
    Builder text = {.heap = gc_heap_new()};
    if (!text.heap)
        return no_memory();
    gc_set_limit(text.heap, vm->heap->limit);
    int status = report_as_json(vm, source, &text);
    gc_buffer_free(text.heap, text.bytes);
    gc_heap_free(text.heap);
    return status;
}
