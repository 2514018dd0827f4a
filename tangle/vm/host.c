// Do not edit. Tangled from chapters G

/* Calls between the host's C and Monkey. */
#include "vm/builtins.h"
#include "vm/operands.h"

#include <stdio.h>

GcValue gc_vm_fail(GcVm *vm, const char *message) {
    return vm_fail(vm, "host", "%s", message);
}

bool gc_vm_define(GcVm *vm, const char *name, unsigned arity,
                  GcFunction *function, void *data) {
    if (arity > GC_ARITY_MAX)
        return vm_fail(vm, "host", "a C function can take at most %d arguments",
                       GC_ARITY_MAX) != NOTHING;
    if (!MAKE_ROOM(vm->heap, vm->hosted, vm->hosted_capacity,
                   vm->hosted_count + 1) ||
        !predefine(vm, name, builtin_value(BUILTIN_COUNT + vm->hosted_count)))
        return vm_fail_for_memory(vm) != NOTHING;
    HostFunction *hosted = &vm->hosted[vm->hosted_count++];
    *hosted =
        (HostFunction){.function = function, .data = data, .arity = arity};
    snprintf(hosted->name, sizeof hosted->name, "%s", name);
    return true;
}

Value call_host(GcVm *vm, uint32_t number, const Value *arguments,
                uint32_t count) {
    const HostFunction *hosted = &vm->hosted[number];
    if (!check_arity(vm, hosted->name, hosted->arity, hosted->arity, count))
        return NOTHING;
    Value copies[GC_ARITY_MAX]; /* the stack moves if a call back grows it */
    memcpy(copies, arguments, count * sizeof *copies);
    Value result = hosted->function(vm, copies, hosted->data);
    if (result != NOTHING)
        vm_reset(vm); /* the host has dealt with any failure on the way */
    else if (!vm->error.kind)
        gc_vm_fail(vm, "a C function failed without saying why");
    return result;
}

static Value call_from_c(GcVm *vm, Value callee, const Value *arguments,
                         uint32_t count) {
    Run *r = &vm->run;
    if (!grow_stack(vm, (size_t)count + 1))
        return vm_fail_for_memory(vm);
    uint32_t *pc = r->pc, code[2 * HEAD + 3];
    uint32_t *operand = write_head(code, OP_CALL);
    *operand = count;
    memcpy(write_head(operand + 1, OP_HALT), &pc, sizeof pc);
    ptrdiff_t height = r->sp - vm->stack, fp = r->fp - vm->stack;
    push(r, retain(callee));
    for (uint32_t i = 0; i < count; i++)
        push(r, retain(arguments[i]));
    r->pc = code;
    Value result = vm_finish(vm, height, r->frame - vm->frames);
    r->pc = pc;
    r->fp = vm->stack + fp;
    return result;
}

GcValue gc_vm_call(GcVm *vm, GcValue callee, const GcValue *arguments,
                   unsigned count) {
    constexpr int REENTRIES_MAX = 200;
    for (unsigned i = 0; i <= count; i++)
        if ((i < count ? arguments[i] : callee) == NOTHING)
            return NOTHING;
    vm_reset(vm);
    if (vm->reentries == REENTRIES_MAX)
        return vm_fail(
            vm, "limit",
            "C and Monkey call each other deeper than the limit of %d",
            REENTRIES_MAX);
    vm->reentries++;
    Value result = call_from_c(vm, callee, arguments, count);
    vm->reentries--;
    if (!vm->run.pc)
        shrink_stacks(vm);
    return result;
}
