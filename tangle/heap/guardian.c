// Do not edit. Tangled from chapters 18

/* Guardians: queues of notices about objects that have died, or would have. */
#include "heap/record.h"

bool gc_guard_token(GcHeap *heap, GcHolder *guardian, void *key, GcWord token) {
    return gc_record_new(heap, guardian, (GcRecordView){GC_TOKEN, key, token});
}

bool gc_guard(GcHeap *heap, GcHolder *guardian, void *object) {
    return gc_record_new(heap, guardian,
                         (GcRecordView){GC_GUARD, object, gc_word(object)});
}

void gc_post_notice(GcHeap *heap, GcRecord *record) {
    GcHolder *guardian = record->holder;
    gc_record_unindex(heap, record);
    record->is.kind = GC_NOTICE;
    record->is.key = nullptr;
    gc_list_move(&guardian->records, &record->in_holder);
    if (guardian->notices == &guardian->records)
        guardian->notices = &record->in_holder;
}

GcWord gc_poll(GcHeap *heap, GcHolder *guardian) {
    if (guardian->notices == &guardian->records || guardian->count == 0)
        return 0;
    GcRecord *notice = gc_record_in_holder(guardian->notices);
    GcWord value = notice->is.value;
    notice->is.value = 0; /* the caller takes over its reference */
    guardian->notices = guardian->notices->next;
    gc_record_remove(heap, notice);
    if (heap->phase == GC_IDLE)
        gc_drain(heap);
    return value;
}
