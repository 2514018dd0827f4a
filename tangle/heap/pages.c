// Do not edit. Tangled from chapters 20

/* Getting slabs from the system, keeping spares, and giving them back. */
#include "heap/internal.h"

#include <sys/mman.h>

/* Maps more than is needed, and cuts off the ends to align it. */
static GcSlab *map(size_t size) {
    char *start = mmap(nullptr, size + GC_SLAB, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return nullptr;
    char *slab = (char *)gc_slab_of(start + GC_SLAB);
    munmap(start, (size_t)(slab - start));
    if (slab < start + GC_SLAB)
        munmap(slab + size, (size_t)(start + GC_SLAB - slab));
    return (GcSlab *)slab;
}

static void unmap(GcHeap *heap, GcSlab *slab) {
    heap->footprint -= slab->touched;
    GC_ALLOW(slab, slab->mapped);
    munmap(slab, slab->mapped);
}

bool gc_touch(GcHeap *heap, GcSlab *slab, size_t size) {
    size = gc_round_up(size, GC_PAGE);
    if (size <= slab->touched)
        return true;
    if (!gc_charge(heap, size - slab->touched))
        return false;
    slab->touched = size;
    return true;
}

void gc_slab_release(GcHeap *heap, GcSlab *slab) {
    gc_list_append(&heap->spare[slab->mapped > GC_SLAB], &slab->link);
    heap->spare_bytes += slab->touched;
    heap->rest_left = 0;
}

static GcSlab *take_spare(GcHeap *heap, GcLink *link) {
    gc_list_remove(link);
    heap->spare_bytes -= ((GcSlab *)link)->touched;
    return (GcSlab *)link;
}

void gc_trim(GcHeap *heap, size_t wanted, size_t kept) {
    size_t before = heap->spare_bytes;
    while (heap->spare_bytes > kept && before - heap->spare_bytes < wanted) {
        GcLink *list = &heap->spare[!gc_list_empty(&heap->spare[1])];
        unmap(heap, take_spare(heap, list->next));
    }
}

/* A recent spare that is long enough and not wastefully so; or nullptr. */
static GcSlab *reuse(GcHeap *heap, size_t mapped) {
    GcLink *list = &heap->spare[mapped > GC_SLAB], *link = list->prev;
    for (int tries = 16; link != list && tries > 0; link = link->prev, tries--)
        if (((GcSlab *)link)->mapped >= mapped &&
            ((GcSlab *)link)->mapped <= mapped + mapped / 4)
            return take_spare(heap, link);
    return nullptr;
}

GcSlab *gc_slab_acquire(GcHeap *heap, size_t size) {
    constexpr int SPARES_KEPT = 2 * 1024 * 1024;
    size_t mapped = gc_round_up(size, GC_SLAB);
    GcSlab *slab = reuse(heap, mapped);
    if (!slab) {
        gc_trim(heap, mapped, SPARES_KEPT); /* so as not to grow while idle */
        heap->hit_limit = size > heap->limit;
        slab = heap->hit_limit ? nullptr : map(mapped);
        if (!slab)
            return nullptr;
        slab->mapped = mapped;
    }
    *slab = (GcSlab){.carved = sizeof *slab,
                     .touched = slab->touched,
                     .mapped = slab->mapped};
    if (gc_touch(heap, slab, size))
        return slab;
    unmap(heap, slab);
    return nullptr;
}

static void unmap_list(GcHeap *heap, GcLink *list) {
    GC_EACH_SAFELY (link, list)
        unmap(heap, (GcSlab *)link);
}

void gc_unmap_all(GcHeap *heap) {
    for (int i = 0; i < GC_SIZE_CLASSES; i++) {
        if (heap->current[i] != &heap->no_slab)
            unmap(heap, heap->current[i]);
        unmap_list(heap, &heap->roomy[i]);
    }
    unmap_list(heap, &heap->crowded);
    gc_trim(heap, SIZE_MAX, 0);
}
