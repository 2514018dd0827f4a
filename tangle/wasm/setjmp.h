// Do not edit. Tangled from chapters I

/* Stands in for the system's header under WebAssembly. */
#ifndef WASM_SETJMP_H
#define WASM_SETJMP_H

typedef int jmp_buf[1];

#define setjmp(target) 0
#define longjmp(target, value) give_up(target)

/* Reports the error in the Escape that begins with `target`, and exits. */
[[noreturn]] void give_up(void *target);

#endif
