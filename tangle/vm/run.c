// Do not edit. Tangled from chapters 12 21 E G

/* Running whole programs. */
#include "vm/op_calls.h"

void vm_reset(GcVm *vm) {
    vm->error.kind = nullptr;
    vm->error.line = 0;
    vm->error.depth = 0;
    vm->error.excerpt[0] = '\0';
    if (!vm->run.pc) {
        vm->fuel = vm->budget;
        vm->interrupted = false;
    }
}

Value vm_finish(GcVm *vm, ptrdiff_t height, ptrdiff_t depth) {
    Run *r = &vm->run;
    vm_loop(vm);
    if (!r->pc)
        return *--r->sp;
    vm_explain(vm);
    pop_to(r, vm->stack + height);
    r->frame = vm->frames + depth;
    r->pc = nullptr;
    return NOTHING;
}

Program *vm_compile(GcVm *vm, const Source *source) {
    vm_reset(vm);
    if (vm->closed) {
        vm_fail(vm, "host", "the VM is sealed, and takes no more programs");
        return nullptr;
    }
    if (vm->run.pc) {
        vm_fail(vm, "host", "a program cannot be run from inside another");
        return nullptr;
    }
    if (vm->heap->limit > GC_VM_HEAP_MAX)
        gc_set_limit(vm->heap, (size_t)GC_VM_HEAP_MAX);
    Program *program = compile(vm->heap, &vm->environment, source, &vm->error);
    if (program) {
        program->next = vm->programs;
        vm->programs = program;
        for (Function *f = program->functions; f; f = f->next)
            vm_thread_function(f, !vm->environment.plain);
        vm->closed = vm->environment.sealed;
    }
    return program;
}

GcValue gc_vm_run(GcVm *vm, const char *name, const char *source,
                  size_t length) {
    Program *program = vm_compile(vm, &(Source){name, source, length});
    return program ? vm_execute(vm, program) : NOTHING;
}

static Value initial_value(const GcVm *vm, Value name) {
    const Value *predefined = table_find(&vm->environment.predefined, name);
    return predefined ? *predefined : NULL_VALUE;
}

/* After a failure, forgets the new globals that never got a value. */
static void forget_unset_globals(GcVm *vm, const Program *program) {
    uint32_t height = (uint32_t)(vm->run.sp - vm->stack);
    for (uint32_t i = 0; i < program->global_count; i++) {
        uint32_t slot = program->first_global + i;
        if (slot >= height ||
            vm->stack[slot] == initial_value(vm, program->globals[i]))
            table_delete(vm->heap, &vm->environment.globals,
                         program->globals[i]);
    }
    vm->environment.global_count = height - 1;
}

uint32_t *write_head(uint32_t *at, Op op) {
    *at = OPCODE(op);
    vm_thread(at, op);
    return at + HEAD;
}

static Value run_top_level(GcVm *vm, const Program *program) {
    Run *r = &vm->run;
    Function *top = program->functions;
    if (!grow_stack(vm, (size_t)program->global_count + top->stack_size)) {
        vm_explain(vm);
        error_locate(&vm->error, &program->source, (Span){});
        return NOTHING;
    }
    for (uint32_t i = 0; i < program->global_count; i++)
        push(r, initial_value(vm, program->globals[i]));
    uint32_t halt[HEAD];
    write_head(halt, OP_HALT);
    *r->frame++ = (Frame){.pc = halt, .fp = vm->stack, .base = r->sp};
    r->fp = vm->stack;
    r->pc = top->code;
    return vm_finish(vm, r->sp - vm->stack, 0);
}

Value vm_execute(GcVm *vm, Program *program) {
    Value result = run_top_level(vm, program);
    if (result == NOTHING)
        forget_unset_globals(vm, program);
    shrink_stacks(vm);
    if (!program->functions->next) { /* no closure can point into it */
        vm->programs = program->next;
        if (program->constants.count > 0)
            memset(vm->known_properties, 0, sizeof vm->known_properties);
        program_free(program);
    }
    return result;
}
