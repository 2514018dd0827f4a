/* Parses, compiles and runs any bytes on a budget: once with chapter 21's forms
 * and once without. Each run must leave a sound heap and leak nothing, and
 * unless one met a limit or looked at the heap, the two must print the same. */
#include "vm/vm.h"

#include <stdlib.h>

static bool digest(void *hash, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        *(uint64_t *)hash = gc_scramble(*(uint64_t *)hash * 256 + bytes[i]);
    return true;
}

/* A digest of the output and the outcome; 0 if a limit stopped the run. */
static uint64_t run(const char *source, size_t size, bool plain, bool metered) {
    uint64_t hash = 1;
    GcHeap *heap = gc_heap_new();
    GcVm *vm = gc_vm_new(heap);
    gc_set_limit(heap, 2000000);
    gc_set_policy(heap, size % 16 == 0 ? GC_STRESS : GC_AUTOMATIC);
    gc_vm_set_output(vm, digest, &hash);
    gc_vm_set_budget(vm, 3000);
    gc_vm_seal(vm);
    vm->environment.plain = plain;
    vm->environment.metered = metered;
    GcValue result = gc_vm_run(vm, "fuzz", source, size);
    if (result == GC_FAILED || !gc_vm_puts(vm, result)) {
        static char text[GC_ERROR_TEXT_MAX];
        const GcError *error = gc_vm_error(vm);
        gc_error_format(error, text, sizeof text);
        bool limited =
            !strcmp(error->kind, "limit") || !strcmp(error->kind, "memory");
        hash = limited ? 0 : hash + error->start + 1;
    }
    gc_vm_release(vm, result);
    const char *problem = gc_check(heap, nullptr, 0);
    gc_vm_free(vm);
    if (problem || gc_heap_free(heap) != 0)
        abort();
    return hash;
}

static bool mentions(const char *source, size_t size, const char *word) {
    for (size_t i = 0; i + strlen(word) <= size; i++)
        if (memcmp(source + i, word, strlen(word)) == 0)
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const prying[] = {
        "gc", "live", "refcount", "weak", "ephemeron", "soft", "guard"};
    const char *source = (const char *)data;
    uint64_t plain = run(source, size, true, true);
    bool comparable = plain != 0;
    for (size_t i = 0; i < sizeof prying / sizeof *prying; i++)
        comparable = comparable && !mentions(source, size, prying[i]);
    /* A program that is known to end can run as it would with no budget. */
    uint64_t fused = run(source, size, false, !comparable);
    if (comparable && fused != 0 && fused != plain)
        abort();
    return 0;
}
