// Do not edit. Tangled from chapters 21

/* Running one instruction patiently, whatever its form. */
#include "vm/op_arithmetic.h"
#include "vm/op_cells.h"
#include "vm/op_containers.h"
#include "vm/op_control.h"
#include "vm/op_methods.h"
#include "vm/op_variables.h"

#define AS_CASE(name, handler, operands, pops, pushes) \
    case OP_##name: going = op_##handler(&r); break;

bool vm_step(GcVm *vm) {
    Run r = {.vm = vm, .pace = PATIENT};
    copy_registers(&r, &vm->run);
    uint32_t word = *r.pc;
    r.pc += HEAD;
    r.sources = sources_in(word);
    r.destination = destination_in(word);
    bool going = false;
    switch (op_in(word)) {
        EACH_OP(AS_CASE)
    default: break;
    }
    copy_registers(&vm->run, &r);
    return going;
}
