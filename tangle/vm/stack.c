// Do not edit. Tangled from chapters E

/* The value stack and the frame stack. */
#include "vm/vm.h"

constexpr int FIRST_SLOTS = 256;
constexpr int FIRST_FRAMES = 64;
constexpr int DEPTH_MAX = 1000000;

static bool move_stack(GcVm *vm, size_t slots) {
    Run *r = &vm->run;
    Value *old = vm->stack;
    Value *stack = gc_buffer_alloc(vm->heap, slots * sizeof *stack);
    if (!stack)
        return false;
    memcpy(stack, old, (size_t)(r->sp - old) * sizeof *stack);
    for (Frame *frame = vm->frames; frame < r->frame; frame++) {
        frame->fp = stack + (frame->fp - old);
        frame->base = stack + (frame->base - old);
    }
    r->sp = stack + (r->sp - old);
    r->fp = stack + (r->fp - old);
    vm->stack = stack;
    vm->stack_end = stack + slots;
    gc_buffer_free(vm->heap, old);
    return true;
}

static bool move_frames(GcVm *vm, size_t capacity) {
    ptrdiff_t depth = vm->frames ? vm->run.frame - vm->frames : 0;
    Frame *frames =
        gc_buffer_resize(vm->heap, vm->frames, capacity * sizeof *frames);
    if (!frames)
        return false;
    vm->frames = frames;
    vm->frames_end = frames + capacity;
    vm->run.frame = frames + depth;
    return true;
}

bool open_stacks(GcVm *vm) {
    vm->stack = gc_buffer_alloc(vm->heap, FIRST_SLOTS * sizeof(Value));
    if (!vm->stack)
        return false;
    vm->stack_end = vm->stack + FIRST_SLOTS;
    vm->run.fp = vm->run.sp = vm->stack;
    *vm->run.sp++ = NULL_VALUE; /* the top level's slot 0 */
    return move_frames(vm, FIRST_FRAMES);
}

bool grow_stack(GcVm *vm, size_t room) {
    size_t needed = (size_t)(vm->run.sp - vm->stack) + room;
    return needed <= (size_t)(vm->stack_end - vm->stack) ||
           move_stack(vm, needed + needed / 2);
}

/* Gives back what a deep recursion took. If that fails, nothing is lost. */
void shrink_stacks(GcVm *vm) {
    size_t enough = 2 * (size_t)(vm->run.sp - vm->stack) + FIRST_SLOTS;
    vm->run.fp = vm->stack;
    if (vm->frames_end - vm->frames > 16 * (ptrdiff_t)FIRST_FRAMES)
        move_frames(vm, FIRST_FRAMES);
    if ((size_t)(vm->stack_end - vm->stack) > 16 * enough)
        move_stack(vm, enough);
}

bool check_arity(GcVm *vm, const char *name, uint32_t least, uint32_t most,
                 uint32_t count) {
    if (count >= least && count <= most)
        return true;
    if (least == most)
        vm_fail(vm, "arguments", "%s takes %u argument%s, not %u", name, most,
                most == 1 ? "" : "s", count);
    else
        vm_fail(vm, "arguments", "%s takes %u or %u arguments, not %u", name,
                least, most, count);
    return false;
}

bool prepare_call(GcVm *vm, const Function *function, uint32_t count) {
    size_t depth = (size_t)(vm->run.frame - vm->frames);
    if (!check_arity(vm, function->name, function->arity, function->arity,
                     count))
        return false;
    if (depth > DEPTH_MAX) {
        vm_fail(vm, "limit", "calls are nested deeper than the limit of %d",
                DEPTH_MAX);
        return false;
    }
    size_t roomier = 2 * depth > DEPTH_MAX ? DEPTH_MAX + 1 : 2 * depth;
    return (vm->run.frame < vm->frames_end || move_frames(vm, roomier)) &&
           grow_stack(vm, function->stack_size + 1);
}
