// Do not edit. Tangled from chapters 12 13 17 21 E G

/* What the virtual machine's files may ask of one another. */
#ifndef VM_VM_H
#define VM_VM_H

#include "vm/state.h"

/* Runs from vm->run until an instruction returns false. If that was HALT, it
 * leaves pc nullptr. */
void vm_loop(GcVm *vm);

/* Records an error, and returns NOTHING. A failure that has recorded no error
 * is a lack of memory. */
[[gnu::format(printf, 3, 4)]]
Value vm_fail(GcVm *vm, const char *kind, const char *format, ...);

static inline const char *type_name(Value value) {
    return kind_name(kind_of(value));
}

/* The general cases of instructions. All borrow their arguments. */
Value hash_literal(GcVm *vm, const Value *items, uint32_t count);
Value index_get(GcVm *vm, Value container, Value index);
bool index_set(GcVm *vm, Value container, Value index, Value item);
Value arithmetic(GcVm *vm, Op op, Value a, Value b);
Value negate(GcVm *vm, Value a);
Value comparison(GcVm *vm, Op op, Value a, Value b);

/* Fails if the operands will not do. */
bool check_addable(GcVm *vm, Value a, Value b);

GC_INLINE bool in_order(Op op, int64_t a, int64_t b) {
    switch (op) {
    case OP_LESS: return a < b;
    case OP_LESS_EQUAL: return a <= b;
    case OP_GREATER: return a > b;
    default: return a >= b;
    }
}

/* Fails, because of the budget or an interrupt; and returns false. */
bool vm_out_of_fuel(GcVm *vm);

/* These work on vm->run. The first three may move the stacks. */
bool grow_stack(GcVm *vm, size_t room);
bool prepare_call(GcVm *vm, const Function *function, uint32_t count);
bool call_other(GcVm *vm, uint32_t count);
bool check_arity(GcVm *vm, const char *name, uint32_t least, uint32_t most,
                 uint32_t count);

/* How many things that Monkey calls objects have not been freed. */
size_t live_objects(const GcHeap *heap);

/* Runs from vm->run, and pops the result that HALT finds. On failure it
 * unwinds to `height` slots and `depth` frames, and returns NOTHING. */
Value vm_finish(GcVm *vm, ptrdiff_t height, ptrdiff_t depth);

/* Completes vm->error with the cause, the place and the backtrace. */
void vm_explain(GcVm *vm);

/* What the instruction at pc will overwrite with the value that is about to be
 * given; or NOTHING if it is not a store. */
Value displaced_by_next(GcVm *vm, uint32_t *pc, Value *sp, Value *fp,
                        Frame *frame);

Value push_copy(GcVm *vm, Value array, Value item);

Value property_get(GcVm *vm, Value object, uint32_t *site);
bool property_set(GcVm *vm, Value object, uint32_t *site, Value value);

static inline bool check_weak_key(GcVm *vm, Value key) {
    return is_instance(key) || is_object_kind(kind_of(key)) ||
           vm_fail(vm, "type", "cannot use %s as a weak map's key",
                   type_name(key)) != NOTHING;
}

/* Runs the instruction at vm->run.pc, and returns what its handler does. */
bool vm_step(GcVm *vm);

/* Notes in an instruction's head that a handler's routine is to run it. */
void vm_thread(uint32_t *instruction, unsigned handler);
void vm_thread_function(Function *function, bool in_phrases);

/* A field's slot in a shape, and in some `others` whose ids come next. */
typedef struct [[gnu::may_alias]] FieldCache {
    GcTypeId shape;
    uint16_t others, slot;
} FieldCache;

GC_INLINE FieldCache *cache_at(uint32_t *site) {
    return (FieldCache *)(site + 2);
}

GC_INLINE bool covers(const FieldCache *cache, Value object) {
    return GC_LIKELY(is_reference(object)) &&
           GC_LIKELY(object_of(object)->type - cache->shape <= cache->others);
}

GC_INLINE Property *property_row(GcVm *vm, Value name, GcTypeId shape) {
    uint64_t hash = name * 0x9E3779B97F4A7C15U >> (64 - PROPERTY_BITS);
    return vm->known_properties[(hash + shape) % (1 << PROPERTY_BITS)];
}

GC_INLINE bool is_entry_for(const Property *entry, Value name, GcTypeId shape) {
    return GC_LIKELY(entry->shape == shape) && GC_LIKELY(entry->name == name);
}

/* The entry for the site's name and the object's shape, or nullptr. */
GC_INLINE const Property *known_property(GcVm *vm, const uint32_t *site,
                                         Value object) {
    if (GC_UNLIKELY(!is_reference(object)))
        return nullptr;
    GcTypeId shape = object_of(object)->type;
    const Property *entry = property_row(vm, read_wide(site), shape);
    if (is_entry_for(entry, read_wide(site), shape))
        return entry;
    return is_entry_for(entry + 1, read_wide(site), shape) ? entry + 1
                                                           : nullptr;
}

static inline void note_property(GcVm *vm, Property property) {
    Property *row = property_row(vm, property.name, property.shape);
    if (!is_entry_for(row, property.name, property.shape))
        row[1] = row[0];
    row[0] = property;
}

/* Sets *function if the property is a method, and returns the object; or else
 * returns the field. The result is owned. */
Value method_lookup(GcVm *vm, Value object, uint32_t *site,
                    Function **function);

void revise_cache(FieldCache *cache, const Property *missed);

GC_INLINE uint32_t *hint_for(GcVm *vm, const uint32_t *site) {
    return &vm->hints[(uintptr_t)site % sizeof vm->hints / sizeof *vm->hints];
}

/* Forgets the last error. Outside any run, it also refills the budget. */
void vm_reset(GcVm *vm);

/* The two halves of gc_vm_run. The VM owns the program. */
Program *vm_compile(GcVm *vm, const Source *source);
Value vm_execute(GcVm *vm, Program *program);

bool open_stacks(GcVm *vm);
void shrink_stacks(GcVm *vm);

/* Begins a plain instruction, and returns where its operands go. */
uint32_t *write_head(uint32_t *at, Op op);

/* A place in a program. `function` is nullptr if the code is none of theirs. */
typedef struct Site {
    const Program *program;
    const Function *function;
    Position position;
} Site;

/* Where the instruction came from that the word before `pc` belongs to. */
Site site_before(const GcVm *vm, const uint32_t *pc);

static inline bool check_key(GcVm *vm, Value key) {
    return is_key(key) || vm_fail(vm, "type", "cannot use %s as a hash key",
                                  type_name(key)) != NOTHING;
}

static inline Value vm_fail_for_memory(GcVm *vm) {
    vm_fail(vm, "memory", "out of memory");
    error_out_of_memory(&vm->error, vm->heap);
    return NOTHING;
}

#endif
