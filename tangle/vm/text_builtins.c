// Do not edit. Tangled from chapters 21 E

/* The builtins that turn values into text. */
#include "value/display.h"
#include "vm/builtins.h"

static bool display_on_budget(GcVm *vm, Builder *text, Value value) {
    return display(text, value, &vm->fuel) ||
           (vm->fuel < 0 && vm_out_of_fuel(vm));
}

BUILTIN(str) {
    if (is_small(arguments[0]) && arguments[0] < small(10000000)) {
        Value bytes = 0;
        size_t length = 0;
        for (uint64_t rest = small_of(arguments[0]); rest > 0 || length == 0;
             length++)
            bytes = (bytes | (Value)take_digit(&rest)) * 256;
        return bytes | short_string_tag(length);
    }
    char digits[20];
    if (is_integer(arguments[0]))
        return string_new(
            vm->heap, format_integer(integer_of(arguments[0]), digits + 20));
    if (is_string(arguments[0]))
        return retain(arguments[0]);
    Builder text = {.heap = vm->heap};
    Value result = NOTHING;
    if (display_on_budget(vm, &text, arguments[0]))
        result = string_new(vm->heap, (Text){text.bytes, text.length});
    gc_buffer_free(vm->heap, text.bytes);
    return result;
}

static bool write_line(GcVm *vm, Value value) {
    Builder text = {.heap = vm->heap};
    bool done = display_on_budget(vm, &text, value) &&
                builder_add(&text, (Text){"\n", 1});
    if (done && vm->write &&
        !vm->write(vm->write_data, text.bytes, text.length))
        done = vm_fail(vm, "output", "cannot write the output") != NOTHING;
    gc_buffer_free(vm->heap, text.bytes);
    return done;
}

BUILTIN(puts) {
    for (uint32_t i = 0; i < count; i++)
        if (!write_line(vm, arguments[i]))
            return NOTHING;
    return NULL_VALUE;
}

bool gc_vm_puts(GcVm *vm, GcValue value) {
    if (value == GC_FAILED)
        return false;
    vm_reset(vm);
    if (write_line(vm, value))
        return true;
    vm_explain(vm);
    return false;
}
