// Do not edit. Tangled from chapters 12 13 21

/* The loop that runs instructions. */
#include "vm/op_arithmetic.h"
#include "vm/op_calls.h"
#include "vm/op_containers.h"
#include "vm/op_control.h"
#include "vm/op_variables.h"
#include "vm/op_cells.h"
#include "vm/op_objects.h"
#include "vm/op_methods.h"

GC_INLINE void before_step(const Run *r) {
    if (GC_IS_CHECKED && r->vm->on_step)
        r->vm->on_step(r);
}

GC_INLINE Run *in_form(Run *r, unsigned form) {
    r->pc++;
    r->sources = form % 64;
    r->destination = form / 64;
    return r;
}

#define FAILS(op, handler, a, b, c, to) \
    GC_UNLIKELY(!op_##handler(in_form(&scratch, FORM(a, b, c, to))))

#define ATTEMPT(how, code) \
    before_step(&r); \
    GC_WANT_IN_REGISTERS(r.fp, vm); \
    scratch = (Run){.vm = vm, .heap = r.heap, .pace = (how)}; \
    copy_registers(&scratch, &r); \
    code; \
    copy_registers(&r, &scratch)

#if GC_EXTENSIONS
#define THREADED
#endif

#ifdef THREADED
#define CASE(number) number
#else
#define CASE(number) case number
#endif

#define GO_TO(number) \
    { \
        chosen = (number); \
        goto dispatch; \
    }
#define NEXT GO_TO(handler_at(r.pc))
#define SINGLE(number, ...) \
    CASE(number) : ATTEMPT(HURRIED, if (FAILS(__VA_ARGS__)) goto patiently); \
    NEXT

#define AS_LABEL(op, ...) &&OP_##op,
#define AS_CASE(op, handler, ...) SINGLE(OP_##op, op, handler, S, S, S, STACK)
#define AS_FORM_LABEL(op, handler, ...) &&FORM_NAME(op, __VA_ARGS__),
#define AS_FORM_CASE(op, handler, ...) \
    SINGLE(FORM_NAME(op, __VA_ARGS__), op, handler, __VA_ARGS__)

#define ALONE(op, handler, ...) GO_TO(FORM_NAME(op, __VA_ARGS__))
#define AS_PAIR_LABEL(A, B) &&PAIR_NAME(A, B),
#define AS_LOAN_CASE(A, B) \
    CASE(PAIR_NAME(A, B)) : ATTEMPT(LENDING, if (FAILS A || FAILS B) ALONE A); \
    NEXT
#define AS_SEQUENCE_CASE(A, B) \
    CASE(PAIR_NAME(A, B)) : caller = r.frame; \
    ATTEMPT(PAIRED, if (FAILS A) ALONE A); \
    if (GC_LIKELY(r.frame == caller)) { \
        ATTEMPT(PAIRED, if (FAILS B) ALONE B); \
    } \
    NEXT

void vm_loop(GcVm *vm) {
    Run r = {.vm = vm, .heap = vm->heap}, scratch;
    const Frame *caller = NULL;
    copy_registers(&r, &vm->run);
    size_t chosen = handler_at(r.pc);
#ifdef THREADED
    static const void *const labels[] = {
        EACH_HANDLER(AS_LABEL, AS_FORM_LABEL, AS_PAIR_LABEL, AS_PAIR_LABEL)};
    if (!vm->handlers[0])
        memcpy(vm->handlers, labels, sizeof labels);
dispatch:
    GC_DISGUISE(chosen);
    goto * vm->handlers[chosen];
#else
dispatch:
    switch (chosen)
#endif
    { EACH_HANDLER(AS_CASE, AS_FORM_CASE, AS_LOAN_CASE, AS_SEQUENCE_CASE); }
patiently:
    copy_registers(&vm->run, &r);
    if (!vm_step(vm))
        return;
    copy_registers(&r, &vm->run);
    NEXT
}
