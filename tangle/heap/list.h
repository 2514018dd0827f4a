// Do not edit. Tangled from chapters 4 6 20

/* Circular doubly linked lists whose links live inside their members.
 * A list is a link that belongs to no member. */
#ifndef HEAP_LIST_H
#define HEAP_LIST_H

#include "monkeygc/heap.h"

static inline void gc_list_init(GcLink *list) {
    list->prev = list->next = list;
}

static inline bool gc_list_empty(const GcLink *list) {
    return list->next == list;
}

static inline void gc_list_append(GcLink *list, GcLink *link) {
    GcLink *last = list->prev;
    *link = (GcLink){.prev = last, .next = list};
    last->next = link;
    list->prev = link;
}

static inline void gc_list_remove(GcLink *link) {
    GcLink *prev = link->prev, *next = link->next;
    prev->next = next;
    next->prev = prev;
}

/* An object's link lies just in front of its header. */
static inline GcLink *gc_link_of(GcObject *object) {
    return (GcLink *)object - 1;
}

static inline GcObject *gc_object_at(GcLink *link) {
    return (GcObject *)(link + 1);
}

static inline void gc_list_move(GcLink *list, GcLink *link) {
    gc_list_remove(link);
    gc_list_append(list, link);
}

/* Reads `next` after the body, so it sees what the body appends. */
#define GC_EACH(link, list) \
    for (GcLink *link = (list)->next; link != (list); link = link->next)

/* Reads `next` before the body, so the body may move the current link. */
#define GC_EACH_SAFELY(link, list) \
    for (GcLink *link = (list)->next, *after = link->next; link != (list); \
         link = after, after = link->next)

/* Moves the links from `first` to `last` to the end of another list. */
static inline void gc_list_move_run(GcLink *list, GcLink *first, GcLink *last) {
    first->prev->next = last->next;
    last->next->prev = first->prev;
    first->prev = list->prev;
    list->prev->next = first;
    last->next = list;
    list->prev = last;
}

/* Moves all of `from` to the end of `list`. */
static inline void gc_list_splice(GcLink *list, GcLink *from) {
    if (!gc_list_empty(from))
        gc_list_move_run(list, from->next, from->prev);
}

#endif
