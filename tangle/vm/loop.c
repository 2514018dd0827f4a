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
#include "vm/phrases.h"

GC_INLINE void before_step(const Run *r) {
    if (GC_IS_CHECKED && r->vm->on_step)
        r->vm->on_step(r);
}

#if GC_EXTENSIONS && defined(__OPTIMIZE__) && !GC_IS_CHECKED
#define THREADED
#endif

#define PARAMETERS GcVm *vm, uint32_t *pc, Value *sp, Value *fp, Frame *frame
#define ARGUMENTS r.vm, r.pc, r.sp, r.fp, r.frame

#ifdef THREADED
#define CONVENTION __attribute__((preserve_none))
#define GO_TO(routine) __attribute__((musttail)) return (routine)(ARGUMENTS)
#define NEXT GO_TO(routine_at(r.pc))
#else
#define CONVENTION
#define GO_TO(routine) return (routine)(ARGUMENTS)
#define NEXT return copy_registers(&vm->run, &r), true
#endif

typedef CONVENTION bool Routine(PARAMETERS);
static Routine *const routines[HANDLER_COUNT];

GC_INLINE Routine *routine_at(const uint32_t *pc) {
    return (Routine *)(uintptr_t)read_wide(pc + 1);
}

void vm_thread(uint32_t *instruction, unsigned handler) {
    uint64_t address = (uintptr_t)routines[handler];
    memcpy(instruction + 1, &address, sizeof address);
}

#define ROUTINE(name) [[gnu::noinline]] CONVENTION static bool name(PARAMETERS)
#define REGISTERS {.vm = vm, .pc = pc, .sp = sp, .fp = fp, .frame = frame}

ROUTINE(patiently) {
    Run r = REGISTERS;
    copy_registers(&vm->run, &r);
    if (!vm_step(vm))
        return false;
    copy_registers(&r, &vm->run);
    NEXT;
}

#define HURRY(name, how, attempts, otherwise) \
    ROUTINE(name) { \
        Run r = REGISTERS, scratch = r; \
        scratch.pace = (how); \
        do { \
            attempts NEXT; \
        } while (false); \
        GO_TO(otherwise); \
    }

GC_INLINE Run *in_form(Run *r, unsigned form) {
    if (!r->lent)
        before_step(r);
    r->pc += HEAD;
    r->sources = form % 64;
    r->destination = form / 64;
    return r;
}

#define ATTEMPT(op, handler, a, b, c, to) \
    if (GC_UNLIKELY(!op_##handler(in_form(&scratch, FORM(a, b, c, to))))) \
        break; \
    if (!scratch.lent) \
        copy_registers(&r, &scratch); \
    if (scratch.jumped) \
        NEXT;

#define PLAIN(op, ...) run_##op
#define PREFIXED(name) run_##name
#define ROUTINE_FOR(name) PREFIXED(name)
#define FORMED(...) ROUTINE_FOR(FORM_NAME(__VA_ARGS__))
#define SINGLE(name, ...) HURRY(name, HURRIED, ATTEMPT(__VA_ARGS__), patiently)
#define DEFINE_PLAIN(op, handler, ...) \
    SINGLE(PLAIN(op), op, handler, S, S, S, STACK)
#define DEFINE_FORM(...) SINGLE(FORMED(__VA_ARGS__), __VA_ARGS__)

#define LIST_PHRASE(...) ROUTINE_FOR(PHRASE_NAME(__VA_ARGS__)),
#define IN_TURN(first, ...) first __VA_ARGS__
#define DEFINE_PHRASE(...) \
    HURRY(ROUTINE_FOR(PHRASE_NAME(__VA_ARGS__)), IN_A_PHRASE, \
          FOLD(IN_TURN, ATTEMPT, __VA_ARGS__), routines[handler_at(r.pc)])
#define EACH_HANDLER(plain, form, phrase) \
    EACH_OP(plain) EACH_FORM(form) EACH_PHRASE(phrase)
EACH_HANDLER(DEFINE_PLAIN, DEFINE_FORM, DEFINE_PHRASE)

#define LIST_PLAIN(...) PLAIN(__VA_ARGS__),
#define LIST_FORM(...) FORMED(__VA_ARGS__),
static Routine *const routines[HANDLER_COUNT] = {
    EACH_HANDLER(LIST_PLAIN, LIST_FORM, LIST_PHRASE)};

void vm_loop(GcVm *vm) {
    Run r;
    do
        r = vm->run;
    while (routine_at(r.pc)(ARGUMENTS));
}
