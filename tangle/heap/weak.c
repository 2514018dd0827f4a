// Do not edit. Tangled from chapters 15 17 18

/* Weak references, and what happens to records when keys and holders die. */
#include "heap/record.h"

bool gc_weak(GcHeap *heap, GcHolder *holder, void *key) {
    return gc_record_new(heap, holder,
                         (GcRecordView){.kind = GC_WEAK, .key = key});
}

void *gc_key(const GcHolder *holder) {
    return gc_list_empty(&holder->records)
               ? nullptr
               : gc_record_in_holder(holder->records.next)->is.key;
}

void gc_each_record(void *object, GcRecordVisit *visit, void *data) {
    GcHolder *holder = object;
    if (!(((GcObject *)object)->flags & GC_HOLDER))
        return;
    GC_EACH (link, &holder->records)
        visit(data, &gc_record_in_holder(link)->is);
}

void gc_clear_key(GcHeap *heap, GcObject *key) {
    GcLink *bucket = gc_bucket_of(heap, key);
    GC_EACH_SAFELY (link, bucket) {
        GcRecord *record = gc_record_in_bucket(link);
        GcObject *holder = &record->holder->header;
        if (record->is.key != key)
            continue;
        if (record->is.kind == GC_TOKEN) {
            gc_post_notice(heap, record);
            continue;
        }
        gc_record_remove(heap, record);
        gc_notify_step(heap, GC_CLEARED, holder, key);
    }
}

void gc_clear_holder(GcHeap *heap, GcHolder *holder) {
    GC_EACH_SAFELY (link, &holder->records)
        gc_record_remove(heap, gc_record_in_holder(link));
}

bool gc_ephemeron(GcHeap *heap, GcHolder *holder, void *key, GcWord value) {
    return gc_record_new(heap, holder,
                         (GcRecordView){GC_EPHEMERON, key, value});
}

GcWord gc_value(const GcHolder *holder) {
    return gc_list_empty(&holder->records)
               ? 0
               : gc_record_in_holder(holder->records.next)->is.value;
}

void gc_release_cleared(GcHeap *heap) {
    while (heap->cleared) {
        GcRecord *record = gc_record_in_holder(heap->cleared);
        heap->cleared = record->in_holder.next;
        if (!record->owed)
            gc_free(heap, gc_word_object(record->is.value));
        gc_give_back(heap, record);
    }
}

bool gc_soft(GcHeap *heap, GcHolder *holder, void *object) {
    return gc_record_new(heap, holder,
                         (GcRecordView){GC_SOFT, object, gc_word(object)});
}
