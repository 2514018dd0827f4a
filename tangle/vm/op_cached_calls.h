// Do not edit. Tangled from chapters 21

/* Calls that remember which function they call. */
#ifndef VM_OP_CACHED_CALLS_H
#define VM_OP_CACHED_CALLS_H

#include "vm/builtins.h"
#include "vm/op_calls.h"

/* Takes over the callee, and puts it under the arguments. */
GC_INLINE void insert_callee(Run *r, Value callee, uint32_t count) {
    Value *slot = r->sp++;
    for (; count > 0; count--, slot--)
        slot[0] = slot[-1];
    *slot = callee;
}

/* A cached call's operands: the number of arguments, and two words of cache. */
GC_INLINE uint32_t read_count(Run *r) {
    r->pc += 3;
    return r->pc[-3];
}

/* A cache is 0, NO_GUESS or a function's address. */
enum { NO_GUESS = 1 };

GC_INLINE void write_cache(Run *r, uint64_t cache) {
    memcpy(r->pc - 2, &cache, sizeof cache);
}

/* Returns the function: if it can, by way of the cache, which is nearer. */
GC_INLINE Function *expected(Run *r, Function *function) {
    uint64_t guess = read_wide(r->pc - 2), disguised = guess,
             actual = gc_word(function);
    GC_DISGUISE(disguised);
    if (GC_LIKELY(disguised == actual))
        return (Function *)(uintptr_t)guess;
    if (GC_UNLIKELY(guess != NO_GUESS))
        write_cache(r, guess ? NO_GUESS : actual);
    return function;
}

GC_INLINE bool call_borrowed(Run *r) {
    Value callee = take(r).value;
    uint32_t count = read_count(r);
    if (has_type(callee, KIND_CLOSURE)) {
        Function *function = expected(r, function_of(callee));
        if (GC_LIKELY(closure_of(callee)->cell_count == 0))
            return enter(r, function, count, 0); /* needs no slot 0 */
        if (can_enter(r, function, count)) {
            insert_callee(r, retain(callee), count);
            return begin_call(r, function, count, 1);
        }
    }
    if (r->pace >= HURRIED)
        return false;
    insert_callee(r, retain(callee), count);
    return call(r, count);
}

GC_INLINE bool call_constant(Run *r) {
    Value callee = take(r).value;
    uint32_t count = read_count(r);
    if ((callee & 0xFF) != BUILTIN_TAG || callee >= builtin_value(BUILTIN_puts))
        return false;
    Value result =
        call_builtin(r->vm, (uint32_t)(callee / 256), r->sp - count, count);
    if (result == NOTHING)
        return false;
    pop_to(r, r->sp - count);
    return give(r, result);
}

GC_INLINE bool op_call_cached(Run *r) {
    if (r->sources == FROM_K && r->pace >= HURRIED)
        return call_constant(r);
    if (r->sources != FROM_S)
        return call_borrowed(r);
    uint32_t count = read_count(r);
    Value callee = *(r->sp - count - 1);
    if (has_type(callee, KIND_CLOSURE))
        return enter(r, expected(r, function_of(callee)), count, 1);
    return call(r, count);
}

#endif
