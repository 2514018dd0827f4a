// Do not edit. Tangled from chapters 12 13 21 G

/* What a virtual machine consists of.
 *
 * The invariant: between instructions, and after one fails, every slot of the
 * stack below sp owns its value, and no slot above it owns anything. */
#ifndef VM_STATE_H
#define VM_STATE_H

#include "compiler/bytecode.h"
#include "compiler/program.h"
#include "monkeygc/vm.h"
#include "value/array.h"
#include "value/class.h"

#include <signal.h>

/* How to return from a call. A frame owns nothing. */
typedef struct Frame {
    uint32_t *pc; /* the caller's */
    Value *fp; /* the caller's */
    Value *base; /* the call's lowest slot, where its result will go */
    const Closure *closure; /* the callee, if it may have captures */
} Frame;

/* How a handler is being run. From HURRIED on, if it returns false it must
 * have changed no count and no slot, because it will be run again. */
typedef enum Pace {
    PATIENT,
    HURRIED,
    IN_A_PHRASE, /* as one of several instructions in a routine */
} Pace;

/* The machine's registers. */
typedef struct Run {
    GcVm *vm;
    uint32_t *pc; /* the next word of code */
    Value *sp; /* the first free slot */
    Value *fp; /* slot 0 of the running function */
    Frame *frame; /* the first free frame */
    unsigned sources, destination; /* constants, within any one handler */
    Value local; /* the operand that was last borrowed from a local */
    Pace pace; /* another constant */
    Value loan, earlier_loan; /* results that steps of a phrase have lent */
    unsigned lent; /* how many of those are yet to be taken */
    bool jumped; /* the next instruction is not the one that follows */
} Run;

/* What a name means for all instances of a shape: a method that no field
 * could hide, or else, if `function` is nullptr, a slot. */
typedef struct Property {
    Value name;
    Function *function;
    GcTypeId shape;
    uint16_t slot;
} Property;

constexpr int PROPERTY_BITS = 9;

typedef struct HostFunction {
    GcFunction *function;
    void *data;
    uint32_t arity;
    char name[36];
} HostFunction;

struct GcVm {
    GcHeap *heap;
    Value *stack, *stack_end; /* the globals are its first slots */
    Frame *frames, *frames_end;
    Run run; /* the registers, whenever the loop does not have them */
    int64_t budget, fuel;
    volatile sig_atomic_t interrupted;
    GcWriter *write;
    void *write_data;
    Environment environment;
    Program *programs;
    void (*on_step)(const Run *run); /* before each instruction, if checked */
    uint32_t last_found; /* the position of an entry, in some hash or other */
    bool closed; /* a sealed program has been compiled */
    Property known_properties[1 << PROPERTY_BITS][2];
    uint32_t hints[512]; /* where sites last found their keys */
    HostFunction *hosted; /* numbered after the builtins */
    size_t hosted_count, hosted_capacity;
    unsigned reentries; /* how many gc_vm_calls are running */
    GcError error;
};

#endif
