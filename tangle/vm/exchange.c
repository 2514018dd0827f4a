// Do not edit. Tangled from chapters G

/* Values into and out of a VM. */
#include "value/tree.h"
#include "vm/vm.h"

GcValue gc_vm_integer(GcVm *vm, int64_t number) {
    Value value = integer_new(vm->heap, number);
    return value == NOTHING ? vm_fail_for_memory(vm) : value;
}

bool gc_vm_to_integer(GcValue value, int64_t *number) {
    if (is_integer(value))
        *number = integer_of(value);
    return is_integer(value);
}

GcValue gc_vm_global(GcVm *vm, const char *name) {
    Value key = string_new(vm->heap, (Text){name, strlen(name)});
    if (key == NOTHING)
        return vm_fail_for_memory(vm);
    const Value *slot = table_find(&vm->environment.globals, key);
    release(vm->heap, key);
    return slot ? gc_vm_retain(vm, vm->stack[small_of(*slot)])
                : vm_fail(vm, "name", "unknown name '%s'", name);
}

static Value fail_to_copy(GcVm *vm, const char *problem) {
    return problem ? vm_fail(vm, "type", "%s", problem)
                   : vm_fail_for_memory(vm);
}

GcValue gc_vm_import(GcVm *vm, const GcTree *tree) {
    const char *problem = nullptr;
    Value value = tree_import(vm->heap, tree, &problem);
    return value == NOTHING ? fail_to_copy(vm, problem) : value;
}

const GcTree *gc_vm_export(GcVm *vm, GcValue value) {
    if (value == NOTHING)
        return nullptr;
    const char *problem = nullptr;
    const GcTree *tree = tree_export(vm->heap, value, &problem);
    if (!tree)
        fail_to_copy(vm, problem);
    return tree;
}

void gc_vm_free_tree(GcVm *vm, const GcTree *tree) {
    if (tree)
        tree_free(vm->heap, tree);
}
