// Do not edit. Tangled from chapters 21 E

/* Running Monkey in tests. All of a test's programs share one VM. */
#ifndef TESTS_MONKEY_H
#define TESTS_MONKEY_H

#include "tests/examples.h"
#include "tests/recorder.h"
#include "vm/vm.h"

GcVm *test_vm(void);

/* What the program prints, and then its result or "LINE:COLUMN: message". */
const char *run(const char *source);
const char *last_error(void);

/* A global's value, borrowed. */
Value global(const char *name);

/* Runs the program with x = [], and lists each instruction with the count
 * that the array has after it. Prints the same as a table. */
const char *counts(const char *source);

/* How many of the program's instructions changed the heap's size. */
size_t allocations_in(const char *source);

/* Replaces the test's VM and heap, which must have leaked nothing. */
GcVm *new_test_vm(void);

/* Runs the source as the only program of a new, sealed VM. */
const char *run_sealed(const char *source);

#endif
