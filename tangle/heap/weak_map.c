// Do not edit. Tangled from chapters 17

/* Holders as maps. */
#include "heap/record.h"

static GcRecord *find_entry(GcHeap *heap, const GcHolder *map,
                            const GcObject *key) {
    GcRecord *entry =
        key->flags & GC_KEY ? *gc_entries_of(heap, map, key) : nullptr;
    while (entry && (entry->is.key != key || entry->holder != map))
        entry = entry->next_entry;
    return entry;
}

GcWord gc_map_get(GcHeap *heap, const GcHolder *map, const void *key) {
    const GcRecord *entry = find_entry(heap, map, key);
    return entry ? entry->is.value : 0;
}

bool gc_map_set(GcHeap *heap, GcHolder *map, void *key, GcWord value) {
    GcRecord *entry = find_entry(heap, map, key);
    if (!entry)
        return gc_ephemeron(heap, map, key, value);
    if (gc_word_object(value) && !gc_dup(heap, gc_word_object(value)))
        return false;
    GcWord old = entry->is.value;
    entry->is.value = value;
    gc_free(heap, gc_word_object(old));
    return true;
}

void gc_map_delete(GcHeap *heap, GcHolder *map, const void *key) {
    GcRecord *entry = find_entry(heap, map, key);
    if (entry)
        gc_record_remove(heap, entry);
    if (heap->phase == GC_IDLE)
        gc_drain(heap);
}
