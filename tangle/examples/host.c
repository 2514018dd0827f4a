// Do not edit. Tangled from chapters G

/* A host that gives Monkey a C function, and calls a Monkey one. */
#include <inttypes.h>
#include <monkeygc/vm.h>
#include <stdio.h>
#include <string.h>

static GcValue square(GcVm *vm, const GcValue *arguments, void *data) {
    int64_t n = 0;
    if (!gc_vm_to_integer(arguments[0], &n) || n > INT32_MAX || n < INT32_MIN)
        return gc_vm_fail(vm, "square needs an integer of 32 bits");
    return gc_vm_integer(vm, n * n);
}

static bool demonstrate(GcVm *vm) {
    const char *source = "fn(a, b) { square(a) + square(b) }";
    if (!gc_vm_define(vm, "square", 1, square, nullptr))
        return false;
    GcValue function = gc_vm_run(vm, "example", source, strlen(source));
    GcValue sides[] = {gc_vm_integer(vm, 3), gc_vm_integer(vm, 4)};
    GcValue result = gc_vm_call(vm, function, sides, 2);
    int64_t sum = 0;
    bool worked = gc_vm_to_integer(result, &sum);
    if (worked)
        printf("%" PRId64 "\n", sum);
    gc_vm_release(vm, result);
    gc_vm_release(vm, sides[0]);
    gc_vm_release(vm, sides[1]);
    gc_vm_release(vm, function);
    return worked;
}

int main(void) {
    GcHeap *heap = gc_heap_new();
    GcVm *vm = heap ? gc_vm_new(heap) : nullptr;
    if (!vm)
        return 1;
    bool worked = demonstrate(vm);
    if (!worked)
        fprintf(stderr, "%s\n", gc_vm_error(vm)->message);
    gc_vm_free(vm);
    return gc_heap_free(heap) != 0 || !worked;
}
