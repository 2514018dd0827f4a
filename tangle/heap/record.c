// Do not edit. Tangled from chapters 15 17 18

/* Making and removing records. */
#include "heap/record.h"

static void index_record(GcHeap *heap, GcRecord *record) {
    if (record->is.kind == GC_GUARD) {
        gc_list_append(&heap->guards, &record->in_bucket);
        return;
    }
    record->is.key->flags |= GC_KEY;
    gc_list_append(gc_bucket_of(heap, record->is.key), &record->in_bucket);
    if (record->is.kind == GC_EPHEMERON) {
        GcRecord **chain = gc_entries_of(heap, record->holder, record->is.key);
        record->next_entry = *chain;
        *chain = record;
    }
}

void gc_record_unindex(GcHeap *heap, GcRecord *record) {
    gc_list_remove(&record->in_bucket);
    gc_list_init(&record->in_bucket);
    if (record->is.kind == GC_EPHEMERON) {
        GcRecord **chain = gc_entries_of(heap, record->holder, record->is.key);
        while (*chain != record)
            chain = &(*chain)->next_entry;
        *chain = record->next_entry;
    }
}

static bool is_prime(size_t number) {
    for (size_t divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            return false;
    return number > 1;
}

static bool grow_table(GcHeap *heap) {
    size_t count = heap->bucket_count ? 2 * heap->bucket_count : 17;
    while (!is_prime(count))
        count++;
    assert(count > 1);
    GcBucket *buckets = gc_buffer_alloc(heap, count * sizeof *buckets);
    if (!buckets)
        return false;
    for (size_t i = 0; i < count; i++)
        buckets[i] =
            (GcBucket){.records = {&buckets[i].records, &buckets[i].records}};
    GcBucket *old = heap->buckets;
    size_t old_count = heap->bucket_count;
    heap->buckets = buckets;
    heap->bucket_count = count;
    for (size_t i = 0; i < old_count; i++)
        GC_EACH_SAFELY (link, &old[i].records)
            index_record(heap, gc_record_in_bucket(link));
    gc_buffer_free(heap, old);
    return true;
}

GcRecord *gc_record_new(GcHeap *heap, GcHolder *holder, GcRecordView is) {
    assert(holder->header.flags & GC_HOLDER);
    assert(!(is.key->flags & (GC_COUNT_ONLY | GC_MARK)) &&
           is.key->ref_count > 0);
    if (heap->record_count >= heap->bucket_count && !grow_table(heap))
        return nullptr;
    GcRecord *record = gc_obtain(heap, sizeof *record);
    if (!record)
        return nullptr;
    *record = (GcRecord){.holder = holder, .is = is};
    if (gc_word_object(is.value) && !gc_dup(heap, gc_word_object(is.value))) {
        gc_give_back(heap, record);
        return nullptr;
    }
    gc_list_append(holder->notices, &record->in_holder); /* in front of them */
    index_record(heap, record);
    holder->count++;
    heap->record_count++;
    return record;
}

void gc_record_remove(GcHeap *heap, GcRecord *record) {
    gc_record_unindex(heap, record);
    gc_list_remove(&record->in_holder);
    record->holder->count--;
    heap->record_count--;
    record->in_holder.next = heap->cleared;
    heap->cleared = &record->in_holder;
}
