// Do not edit. Tangled from chapters 21 A E G

/* A virtual machine that runs Monkey on a heap. It never prints or exits. */
#ifndef MONKEYGC_VM_H
#define MONKEYGC_VM_H

#include "monkeygc/error.h"
#include "monkeygc/heap.h"
#include "monkeygc/tree.h"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct GcVm GcVm;

/* A Monkey value. One that is returned is owned, and must be released; one
 * that is passed is borrowed. GC_FAILED means: see gc_vm_error. */
typedef GcWord GcValue;
#define GC_FAILED ((GcValue)0x1E)
#define GC_NULL ((GcValue)0x06)

/* Promises that the next program is the VM's last, which lets it run faster.
 * Its functions can still be called afterwards. Its closures may hold captured
 * objects directly, each adding to gc_count. */
void gc_vm_seal(GcVm *vm);

/* The heap must be new, and must outlive the VM. Running a program lowers
 * its limit to GC_VM_HEAP_MAX at most. Returns nullptr on failure. */
#define GC_VM_HEAP_MAX ((uint64_t)16 * 1024 * 1024 * 1024)
GcVm *gc_vm_new(GcHeap *heap);
void gc_vm_free(GcVm *vm);

/* Runs a program and returns its result. Its globals stay for later ones. */
GcValue gc_vm_run(GcVm *vm, const char *name, const char *source,
                  size_t length);
const GcError *gc_vm_error(const GcVm *vm);

GcValue gc_vm_retain(GcVm *vm, GcValue value);
void gc_vm_release(GcVm *vm, GcValue value);

/* Where puts writes; by default, nowhere. Returning false stops the program. */
typedef bool GcWriter(void *data, const char *bytes, size_t length);
void gc_vm_set_output(GcVm *vm, GcWriter *write, void *data);

/* Writes the value's display text and a newline, as puts does. */
bool gc_vm_puts(GcVm *vm, GcValue value);

/* Limits each run or call to that many instructions. Set it before running
 * anything: only code that is compiled afterwards is counted. */
void gc_vm_set_budget(GcVm *vm, int64_t instructions);

/* Stops code that has a budget. It is safe to call from a signal handler. */
void gc_vm_interrupt(GcVm *vm);

/* A C function that Monkey can call. It returns an owned value, or GC_FAILED
 * from gc_vm_fail or another call that failed. It may use gc_vm_call. */
typedef GcValue GcFunction(GcVm *vm, const GcValue *arguments, void *data);
enum { GC_ARITY_MAX = 16 };

/* Predefines the name for the programs that are run from now on. */
bool gc_vm_define(GcVm *vm, const char *name, unsigned arity,
                  GcFunction *function, void *data);
GcValue gc_vm_fail(GcVm *vm, const char *message);

/* The value of a top-level variable. */
GcValue gc_vm_global(GcVm *vm, const char *name);

/* Calls anything that Monkey can. If the callee or an argument is GC_FAILED,
 * it fails too and leaves the error as it was. */
GcValue gc_vm_call(GcVm *vm, GcValue callee, const GcValue *arguments,
                   unsigned count);

GcValue gc_vm_integer(GcVm *vm, int64_t number);
bool gc_vm_to_integer(GcValue value, int64_t *number);

/* Deep copies. An export is nullptr on failure, and is otherwise the caller's
 * to free. Only data without cycles can be exported. */
GcValue gc_vm_import(GcVm *vm, const GcTree *tree);
const GcTree *gc_vm_export(GcVm *vm, GcValue value);
void gc_vm_free_tree(GcVm *vm, const GcTree *tree);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
