// Do not edit. Tangled from chapters 21 E

#include "tests/monkey.h"
#include "value/display.h"

static GcVm *vm;
static char output[4096];
static size_t output_length;

static bool collect_output(void *data, const char *bytes, size_t length) {
    EXPECT(output_length + length < sizeof output);
    memcpy(output + output_length, bytes, length);
    output_length += length;
    return true;
}

GcVm *test_vm(void) {
    if (!vm) {
        vm = gc_vm_new(heap);
        EXPECT(vm != nullptr);
        gc_vm_set_output(vm, collect_output, nullptr);
    }
    return vm;
}

TEARDOWN(free_test_vm) {
    if (vm)
        gc_vm_free(vm);
}

GcVm *new_test_vm(void) {
    free_test_vm();
    vm = nullptr;
    EXPECT_EQ(gc_heap_free(heap), 0);
    heap = gc_heap_new();
    return test_vm();
}

const char *run_sealed(const char *source) {
    gc_vm_seal(new_test_vm());
    return run(source);
}

const char *run(const char *source) {
    output_length = 0;
    Value result = gc_vm_run(test_vm(), "test", source, strlen(source));
    if (result != NOTHING && gc_vm_puts(vm, result))
        output[output_length - 1] = '\0';
    else
        snprintf(output + output_length, sizeof output - output_length,
                 "%u:%u: %s", vm->error.line, vm->error.column,
                 vm->error.message);
    release(heap, result);
    return output;
}

const char *last_error(void) {
    static char text[GC_ERROR_TEXT_MAX];
    gc_error_format(&vm->error, text, sizeof text);
    fputs(text, stdout);
    return text;
}

Value global(const char *name) {
    Value key = string_new(heap, (Text){name, strlen(name)});
    const Value *slot = table_find(&vm->environment.globals, key);
    release(heap, key);
    EXPECT(slot != nullptr);
    return vm->stack[small_of(*slot)];
}
