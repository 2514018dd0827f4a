// Do not edit. Tangled from chapters 21 E G

/* Describing run-time errors. */
#include "vm/vm.h"

#include <inttypes.h>
#include <stdio.h>

Value vm_fail(GcVm *vm, const char *kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_describe(&vm->error, kind, format, arguments);
    va_end(arguments);
    vm->error.stage = GC_RUNNING;
    vm->error.line = 0;
    vm->error.depth = 0;
    vm->error.excerpt[0] = '\0';
    return NOTHING;
}

bool vm_out_of_fuel(GcVm *vm) {
    if (vm->interrupted)
        vm_fail(vm, "interrupt", "interrupted");
    else
        vm_fail(vm, "limit", "the instruction budget of %" PRId64 " is spent",
                vm->budget);
    return false;
}

Site site_before(const GcVm *vm, const uint32_t *pc) {
    for (const Program *program = vm->programs; program;
         program = program->next) {
        for (const Function *f = program->functions; f; f = f->next) {
            size_t offset = ((uintptr_t)pc - (uintptr_t)f->code) / sizeof *pc;
            if (offset == 0 || offset > f->length)
                continue;
            const Position *position = f->positions;
            while (position->end < offset)
                position++;
            return (Site){program, f, *position};
        }
    }
    return (Site){};
}

static void add_to_backtrace(GcError *error, Site site) {
    for (const Origin *origin = site.position.origin; origin;
         origin = origin->outer) {
        Position inside = {.span = site.position.span};
        add_to_backtrace(error, (Site){site.program, origin->function, inside});
        site.position.span = origin->call;
    }
    const Source *source = &site.program->source;
    if (error->depth == 0)
        error_locate(error, source, site.position.span);
    if (error->depth++ >= GC_BACKTRACE_MAX)
        return;
    GcCall *call = &error->calls[error->depth - 1];
    snprintf(call->function, sizeof call->function, "%s", site.function->name);
    snprintf(call->file, sizeof call->file, "%s", source->name);
    call->line = line_at(source, site.position.span.start);
}

void vm_explain(GcVm *vm) {
    GcError *error = &vm->error;
    error->stage = GC_RUNNING;
    if (!error->kind)
        error_out_of_memory(error, vm->heap);
    if (error->line > 0)
        return; /* an inner call has placed it already */
    const uint32_t *pc = vm->run.pc;
    for (const Frame *frame = vm->run.frame; frame > vm->frames;
         pc = (--frame)->pc) {
        if (error->depth >= GC_BACKTRACE_MAX) {
            error->depth += (size_t)(frame - vm->frames);
            return;
        }
        while (pc && !site_before(vm, pc).function && *pc == OPCODE(OP_HALT))
            memcpy(&pc, pc + HEAD, sizeof pc);
        Site site = site_before(vm, pc);
        if (site.function)
            add_to_backtrace(error, site);
    }
}
