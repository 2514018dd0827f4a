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
#include "compiler/pairs.h"

GC_INLINE void before_step(const Run *r) {
    if (GC_IS_CHECKED && r->vm->on_step)
        r->vm->on_step(r);
}

#if GC_EXTENSIONS && defined(__OPTIMIZE__) && !GC_IS_CHECKED
#define THREADED
#endif

#define PARAMETERS \
    GcVm *vm, uint32_t *pc, Value *sp, Value *fp, Frame *frame, GcHeap *heap
#define ARGUMENTS r.vm, r.pc, r.sp, r.fp, r.frame, r.heap

#ifdef THREADED
#define CONVENTION __attribute__((preserve_none))
#define GO_TO(routine) __attribute__((musttail)) return (routine)(ARGUMENTS)
#define NEXT GO_TO(routines[handler_at(r.pc)])
#else
#define CONVENTION
#define GO_TO(routine) return (routine)(ARGUMENTS)
#define NEXT return copy_registers(&vm->run, &r), true
#endif

typedef CONVENTION bool Routine(PARAMETERS);
static Routine *const routines[HANDLER_COUNT];

#define ROUTINE(name, work) \
    [[gnu::noinline]] CONVENTION static bool name(PARAMETERS) { \
        Run r = {.vm = vm, \
                 .heap = heap, \
                 .pc = pc, \
                 .sp = sp, \
                 .fp = fp, \
                 .frame = frame}; \
        work; \
        NEXT; \
    }

ROUTINE(patiently, {
    copy_registers(&vm->run, &r);
    if (!vm_step(vm))
        return false;
    copy_registers(&r, &vm->run);
})

GC_INLINE Run *in_form(Run *r, unsigned form) {
    r->pc++;
    r->sources = form % 64;
    r->destination = form / 64;
    return r;
}

#define FAILS(op, handler, a, b, c, to) \
    GC_UNLIKELY(!op_##handler(in_form(&scratch, FORM(a, b, c, to))))

#define ATTEMPT(how, fails, otherwise) \
    do { \
        before_step(&r); \
        Run scratch = {.vm = vm, .heap = heap, .pace = (how)}; \
        copy_registers(&scratch, &r); \
        if (fails) \
            GO_TO(otherwise); \
        copy_registers(&r, &scratch); \
    } while (false)

#define PLAIN(op, ...) run_##op
#define FORMED(op, handler, a, b, c, to) run_##op##_##a##b##c##_##to
#define SINGLE(name, ...) \
    ROUTINE(name, ATTEMPT(HURRIED, FAILS(__VA_ARGS__), patiently))
#define DEFINE_PLAIN(op, handler, ...) \
    SINGLE(PLAIN(op), op, handler, S, S, S, STACK)
#define DEFINE_FORM(...) SINGLE(FORMED(__VA_ARGS__), __VA_ARGS__)

#define BOTH(A, B) PASTE(FORMED A, HALF_NAME B)
#define LIST_PAIR(A, B) BOTH(A, B),
#define DEFINE_LOAN(A, B) \
    ROUTINE(BOTH(A, B), ATTEMPT(LENDING, FAILS A || FAILS B, FORMED A))
#define DEFINE_SEQUENCE(A, B) \
    ROUTINE(BOTH(A, B), { \
        ATTEMPT(PAIRED, FAILS A, FORMED A); \
        if (GC_LIKELY(r.frame == frame)) \
            ATTEMPT(PAIRED, FAILS B, FORMED B); \
    })
EACH_HANDLER(DEFINE_PLAIN, DEFINE_FORM, DEFINE_LOAN, DEFINE_SEQUENCE)

#define LIST_PLAIN(...) PLAIN(__VA_ARGS__),
#define LIST_FORM(...) FORMED(__VA_ARGS__),
static Routine *const routines[HANDLER_COUNT] = {
    EACH_HANDLER(LIST_PLAIN, LIST_FORM, LIST_PAIR, LIST_PAIR)};

void vm_loop(GcVm *vm) {
    Run r;
    do
        r = vm->run;
    while (routines[handler_at(r.pc)](ARGUMENTS));
}
