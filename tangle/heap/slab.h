// Do not edit. Tangled from chapters 20

/* Slabs: aligned runs of pages, each cut into cells of one size. A block too
 * large for any cell has a slab, as long as need be, to itself. */
#ifndef HEAP_SLAB_H
#define HEAP_SLAB_H

#include "heap/compiler.h"
#include "heap/list.h"

constexpr int GC_PAGE = 4096;
constexpr int GC_SLAB = 16 * GC_PAGE; /* a slab's size, and its alignment */
constexpr int GC_FINE_MAX = 256; /* up to here, a cell size every 8 bytes */
constexpr int GC_CELL_MAX = 28672; /* and up to here, four for each doubling */
constexpr int GC_SIZE_CLASSES = 60;

GC_INLINE size_t gc_round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

typedef struct GcSlab {
    alignas(8) GcLink link; /* on a list, unless the slab is current */
    void *free; /* its free cells, each holding the address of the next */
    uint32_t used; /* how many cells are not free */
    uint32_t alarm; /* when `used` falls to this, it changes lists */
    size_t cell_size;
    size_t carved; /* its bytes up to here are the header or cells */
    size_t touched; /* up to here, they count in the footprint */
    size_t mapped;
} GcSlab;

GC_INLINE GcSlab *gc_slab_of(const void *block) {
    return (GcSlab *)((uintptr_t)block / GC_SLAB * GC_SLAB);
}

#endif
