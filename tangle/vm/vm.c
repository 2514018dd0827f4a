// Do not edit. Tangled from chapters 21 E G

/* Making, setting up and destroying a VM. */
#include "vm/builtins.h"
#include "vm/operands.h"

static_assert(GC_FAILED == NOTHING && GC_NULL == NULL_VALUE,
              "vm.h is out of step");

GcVm *gc_vm_new(GcHeap *heap) {
    GcVm *vm = values_open(heap) ? gc_buffer_alloc(heap, sizeof *vm) : nullptr;
    if (!vm)
        return nullptr;
    *vm = (GcVm){.heap = heap, .run.vm = vm, .budget = INT64_MAX};
    if (!open_stacks(vm) || !define_builtins(vm)) {
        gc_vm_free(vm);
        return nullptr;
    }
    return vm;
}

void gc_vm_seal(GcVm *vm) {
    vm->environment.sealed = true;
}

void gc_vm_free(GcVm *vm) {
    GcHeap *heap = vm->heap;
    pop_to(&vm->run, vm->stack);
    while (vm->programs) {
        Program *program = vm->programs;
        vm->programs = program->next;
        program_free(program);
    }
    table_clear(heap, &vm->environment.predefined);
    table_clear(heap, &vm->environment.globals);
    gc_buffer_free(heap, vm->hosted);
    gc_buffer_free(heap, vm->stack);
    gc_buffer_free(heap, vm->frames);
    gc_buffer_free(heap, vm);
}

const GcError *gc_vm_error(const GcVm *vm) {
    return &vm->error;
}

void gc_vm_release(GcVm *vm, GcValue value) {
    release(vm->heap, value);
}

GcValue gc_vm_retain(GcVm *vm, GcValue value) {
    if (!is_reference(value) || gc_dup(vm->heap, object_of(value)))
        return value;
    return vm_fail(vm, "limit", "the value has too many references");
}

void gc_vm_set_output(GcVm *vm, GcWriter *write, void *data) {
    vm->write = write;
    vm->write_data = data;
}

void gc_vm_set_budget(GcVm *vm, int64_t instructions) {
    vm->budget = instructions;
    vm->environment.metered = true;
}

void gc_vm_interrupt(GcVm *vm) {
    vm->interrupted = true;
}
