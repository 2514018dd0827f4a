// Do not edit. Tangled from chapters 12 15 17 18 E G

/* Functions written in C. Each borrows its arguments and returns an owned
 * value, or NOTHING. */
#ifndef VM_BUILTINS_H
#define VM_BUILTINS_H

#include "vm/vm.h"

enum { ANY_VALUE = 0, ANY_OBJECT = -1 };

/* X(name, fewest arguments, most, the kind of the first) */
#define EACH_BUILTIN(X) \
    X(gc, 0, 0, ANY_VALUE) \
    X(live, 0, 1, ANY_VALUE) \
    X(refcount, 1, 1, ANY_OBJECT) \
    X(weak, 1, 1, ANY_OBJECT) \
    X(deref, 1, 1, ANY_VALUE) \
    X(ephemeron, 2, 2, ANY_OBJECT) \
    X(ephemeron_key, 1, 1, KIND_EPHEMERON) \
    X(ephemeron_value, 1, 1, KIND_EPHEMERON) \
    X(weakmap, 0, 0, ANY_VALUE) \
    X(guardian, 0, 0, ANY_VALUE) \
    X(guard, 2, 3, KIND_GUARDIAN) \
    X(poll, 1, 1, KIND_GUARDIAN) \
    X(soft, 1, 1, ANY_OBJECT) \
    X(len, 1, 1, ANY_VALUE) \
    X(first, 1, 1, KIND_ARRAY) \
    X(last, 1, 1, KIND_ARRAY) \
    X(rest, 1, 1, KIND_ARRAY) \
    X(push, 2, 2, ANY_VALUE) \
    X(keys, 1, 1, KIND_HASH) \
    X(delete, 2, 2, ANY_VALUE) \
    X(str, 1, 1, ANY_VALUE) \
    X(puts, 0, UINT32_MAX, ANY_VALUE)

#define BUILTIN(name) \
    Value builtin_##name(GcVm *vm, const Value *arguments, uint32_t count)
#define AS_DECLARATION(name, least, most, first) BUILTIN(name);
EACH_BUILTIN(AS_DECLARATION)

#define AS_NUMBER(name, least, most, first) BUILTIN_##name,
enum { EACH_BUILTIN(AS_NUMBER) BUILTIN_COUNT };

bool define_builtins(GcVm *vm);
bool predefine(GcVm *vm, const char *name, Value value);
Value call_builtin(GcVm *vm, uint32_t number, const Value *arguments,
                   uint32_t count);

/* Fails unless the argument is of that kind, which may be ANY_OBJECT. */
bool check_kind(GcVm *vm, const char *name, Value argument, int kind);

static inline Value builtin_value(size_t number) {
    return number * 256 + BUILTIN_TAG;
}

Value call_host(GcVm *vm, uint32_t number, const Value *arguments,
                uint32_t count);

#endif
