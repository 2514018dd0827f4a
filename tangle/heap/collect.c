// Do not edit. Tangled from chapters 5 6 7 8 15 17 18 20

/* Cycle collection by trial deletion. */
#include "heap/internal.h"
#include "heap/record.h"

GC_INLINE void suspect(GcHeap *heap, GcObject *object) {
    gc_list_move(&heap->suspects, gc_link_of(object));
    gc_notify_step(heap, GC_SUSPECTED, nullptr, object);
}

GC_INLINE_VISIT void subtract_edge(GcHeap *heap, GcObject *child) {
    if (child->flags & heap->ignored) {
        GcObject *holder = heap->tracing;
        if (child == heap->types[holder->type].type.owner &&
            !(holder->flags & GC_OWNER_SKIPPED)) {
            holder->flags |= GC_OWNER_SKIPPED;
        } else {
            holder->flags |= GC_BORDER;
            heap->has_border = true;
        }
    }
    if (child->flags & heap->ignored)
        return;
    GC_CHECK(child->ref_count > 0);
    child->ref_count--;
    gc_notify_step(heap, GC_SUBTRACTED, heap->tracing, child);
    if ((child->flags & GC_MARK) && child->ref_count == 0)
        suspect(heap, child);
}

static void owe(GcHeap *heap, GcRecord *record) {
    GcObject *value = gc_word_object(record->is.value);
    if (!value || (value->flags & heap->ignored))
        return;
    record->owed = true;
    heap->tracing = &record->holder->header;
    subtract_edge(heap, value);
}

static void subtract_records(GcHeap *heap, GcObject *object) {
    if (object->flags & GC_HOLDER) {
        GC_EACH (link, &((GcHolder *)object)->records)
            owe(heap, gc_record_in_holder(link));
    }
    if ((object->flags & GC_KEY) && (heap->ignored & GC_OLD)) {
        GcLink *bucket = gc_bucket_of(heap, object);
        GC_EACH (link, bucket) {
            GcRecord *record = gc_record_in_bucket(link);
            if (record->is.key == object &&
                (record->holder->header.flags & GC_OLD)) {
                if (record->is.kind == GC_EPHEMERON)
                    owe(heap, record);
            }
        }
    }
}

/* Phase 1: leaves in each count only the references from outside the heap. */
static void gc_decref(GcHeap *heap) {
    GC_EACH_SAFELY (link, &heap->live) {
        GcObject *object = gc_object_at(link);
        gc_trace(heap, object, subtract_edge);
        if (GC_UNLIKELY(object->flags & (GC_HOLDER | GC_KEY)))
            subtract_records(heap, object);
        if (!heap->observer)
            continue;
        object->flags |= GC_MARK;
        if (object->ref_count == 0)
            suspect(heap, object);
    }
}

GC_INLINE_VISIT void rescue_edge(GcHeap *heap, GcObject *child) {
    if (child->flags & heap->ignored)
        return;
    child->ref_count++;
    gc_notify_step(heap, GC_RESTORED, heap->tracing, child);
    if (!(child->flags & GC_MARK))
        return;
    if (child->ref_count == 1) {
        GcLink *link = gc_link_of(child);
        if (heap->observer) {
            gc_list_move(&heap->live, link);
        } else {
            link->prev = heap->rescued;
            heap->rescued = link;
        }
        gc_notify(heap, GC_RESCUED, heap->tracing, child);
    }
}

/* During the scan, a positive count means that an object is known to live. */
static bool is_due(const GcHeap *heap, const GcRecord *record) {
    bool holder_lives = record->holder->header.ref_count > 0;
    switch (record->is.kind) {
    case GC_TOKEN:
    case GC_NOTICE: return holder_lives;
    case GC_GUARD: return holder_lives && heap->guards_are_strong;
    case GC_SOFT:
        return holder_lives &&
               (!heap->under_pressure || record->is.key->ref_count > 0);
    default: break;
    }
    return holder_lives && record->is.key->ref_count > 0;
}

static void repay_if_due(GcHeap *heap, GcRecord *record) {
    if (!record->owed || !is_due(heap, record))
        return;
    record->owed = false;
    heap->tracing = &record->holder->header;
    rescue_edge(heap, gc_word_object(record->is.value));
}

static void restore_records(GcHeap *heap, GcObject *object) {
    if (object->flags & GC_HOLDER) {
        GC_EACH (link, &((GcHolder *)object)->records)
            repay_if_due(heap, gc_record_in_holder(link));
    }
    if (object->flags & GC_KEY) {
        GcLink *bucket = gc_bucket_of(heap, object);
        GC_EACH (link, bucket)
            if (gc_record_in_bucket(link)->is.key == object)
                repay_if_due(heap, gc_record_in_bucket(link));
    }
}

GC_INLINE void scan_object(GcHeap *heap, GcObject *object) {
    gc_trace(heap, object, rescue_edge);
    object->flags &= ~GC_MARK;
    object->flags &= ~(GC_BORDER | GC_OWNER_SKIPPED);
    if (GC_UNLIKELY(object->flags & (GC_HOLDER | GC_KEY)))
        restore_records(heap, object);
}

/* Scans the live list after `done`, and all that is rescued meanwhile. */
static void scan_after(GcHeap *heap, GcLink *done) {
    while (done->next != &heap->live) {
        GcLink *last = done;
        while (last->next != &heap->live &&
               gc_object_at(last->next)->ref_count == 0) {
            last = last->next;
            GcObject *object = gc_object_at(last);
            GC_FETCH_AROUND(object);
            object->flags |= GC_MARK;
        }
        if (last != done) {
            gc_list_move_run(&heap->suspects, done->next, last);
        } else {
            done = done->next;
            scan_object(heap, gc_object_at(done));
        }
    }
    if (!heap->rescued)
        return;
    while (heap->rescued) {
        GcLink *link = heap->rescued;
        heap->rescued = link->prev;
        scan_object(heap, gc_object_at(link));
    }
    GcLink *dead = &heap->suspects, *survivor = &heap->live;
    GC_EACH_SAFELY (link, &heap->suspects) {
        GcObject *object = gc_object_at(link);
        GC_FETCH_AROUND(object);
        link->prev = dead;
        if (object->ref_count == 0) {
            dead = link;
        } else {
            gc_list_move(survivor, link);
            survivor = link;
        }
    }
}

static bool is_unreachable_but_guarded(const GcRecord *guard) {
    return guard->holder->header.ref_count > 0 && guard->is.key->ref_count == 0;
}

static void save_guarded_objects(GcHeap *heap) {
    GcLink *scanned = heap->live.prev, condemned;
    gc_list_init(&condemned);
    heap->guards_are_strong = true;
    GC_EACH_SAFELY (link, &heap->guards)
        if (is_unreachable_but_guarded(gc_record_in_bucket(link)))
            gc_list_move(&condemned, link);
    GC_EACH_SAFELY (link, &condemned) {
        repay_if_due(heap, gc_record_in_bucket(link));
        gc_post_notice(heap, gc_record_in_bucket(link));
    }
    GC_EACH (link, &heap->guards)
        repay_if_due(heap, gc_record_in_bucket(link));
    scan_after(heap, scanned);
}

/* Phase 2: rescues each suspect that a live object can reach. */
static void gc_scan(GcHeap *heap) {
    scan_after(heap, &heap->live);
    if (!heap->guards_are_strong && !gc_list_empty(&heap->guards))
        save_guarded_objects(heap);
}

static void promote(GcHeap *heap) {
    GC_EACH (link, &heap->live)
        gc_object_at(link)->flags |= GC_OLD;
    gc_list_splice(&heap->old, &heap->live);
}

GC_INLINE_VISIT void release_ignored_edge(GcHeap *heap, GcObject *child) {
    if (child->flags & heap->ignored)
        gc_drop_edge(heap, child);
}

/* The edges that phase 1 subtracted are as good as released. This releases
 * the garbage's other edges, and leaves all of it with a count of zero. */
static void mend_garbage(GcHeap *heap) {
    if (!heap->has_border)
        return;
    heap->has_border = false;
    GC_EACH (link, &heap->suspects) {
        if (!(gc_object_at(link)->flags & GC_BORDER))
            continue;
        gc_trace(heap, gc_object_at(link), release_ignored_edge);
    }
}

/* Phase 3: frees the remaining suspects, and returns their number. */
static size_t gc_free_cycles(GcHeap *heap) {
    size_t found = 0;
    if (heap->record_count > 0) {
        GC_EACH (link, &heap->suspects)
            if (gc_object_at(link)->flags & GC_KEY)
                gc_clear_key(heap, gc_object_at(link));
    }
    GC_EACH_SAFELY (link, &heap->suspects) {
        GcObject *object = gc_object_at(link);
        GC_FETCH_AROUND(object);
        if ((object->flags & (GC_BORDER | GC_OWNER_SKIPPED)) ==
            GC_OWNER_SKIPPED) {
            heap->tracing = object;
            gc_drop_edge(heap, heap->types[object->type].type.owner);
        }
        if (GC_UNLIKELY(object->flags & GC_HOLDER))
            gc_clear_holder(heap, (GcHolder *)object);
        gc_finalize(heap, object);
        gc_reclaim(heap, object, link);
        found++;
    }
    gc_list_init(&heap->suspects);
    return found;
}

static size_t collect(GcHeap *heap) {
    size_t found = 0;
    heap->phase = GC_COLLECTING;
    gc_notify(heap, GC_COLLECTION_BEGINS, nullptr, nullptr);
    gc_decref(heap);
    gc_notify(heap, GC_SUBTRACTION_ENDS, nullptr, nullptr);
    gc_scan(heap);
    gc_notify(heap, GC_SCAN_ENDS, nullptr, nullptr);
    mend_garbage(heap);
    if (heap->ignored & GC_OLD)
        promote(heap);
    else
        gc_list_splice(&heap->old, &heap->live); /* they are flagged already */
    found += gc_free_cycles(heap);
    gc_drain(heap);
    gc_notify(heap, GC_COLLECTION_ENDS, nullptr, nullptr);
    return found;
}

size_t gc_collect(GcHeap *heap) {
    if (heap->phase != GC_IDLE)
        return 0;
    heap->collections++;
    heap->ignored = GC_COUNT_ONLY;
    heap->guards_are_strong = false;
    promote(heap);
    gc_list_splice(&heap->live, &heap->old);
    size_t found = collect(heap);
    gc_plan(heap);
    if (found == 0 && heap->threshold < 2 * heap->bytes) {
        heap->threshold = 2 * heap->bytes;
        gc_plan_young(heap);
    }
    return found;
}

size_t gc_collect_under_pressure(GcHeap *heap) {
    heap->under_pressure = true;
    size_t found = gc_collect(heap);
    heap->under_pressure = false;
    return found;
}

size_t gc_collect_young(GcHeap *heap) {
    if (heap->phase != GC_IDLE)
        return 0;
    heap->ignored = GC_COUNT_ONLY | GC_OLD;
    heap->guards_are_strong = true;
    size_t found = collect(heap);
    gc_plan_young(heap);
    return found;
}

void gc_pass_young(GcHeap *heap) {
    promote(heap);
    gc_plan_young(heap);
}
