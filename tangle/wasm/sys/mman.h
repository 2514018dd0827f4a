// Do not edit. Tangled from chapters I

/* Stands in for the system's header under WebAssembly, for heap/pages.c. */
#include <stdlib.h>

#define MAP_FAILED nullptr
#define mmap(address, size, protection, flags, file, offset) \
    pretend_to_map(size)

static char *imaginary_head;

static char *pretend_to_map(size_t size) {
    char *slab = aligned_alloc(GC_SLAB, size - GC_SLAB);
    imaginary_head =
        slab ? (char *)memset(slab, 0, sizeof(GcSlab)) - GC_SLAB : nullptr;
    return imaginary_head;
}

static void munmap(void *start, size_t size) {
    if (start != imaginary_head)
        free(start);
    imaginary_head = nullptr;
}
