// Do not edit. Tangled from chapters 21 C

#include "value/table.h"

GC_INLINE uint64_t word_at(Text text, size_t at) {
    uint64_t word = 0;
    memcpy(&word, text.bytes + at, sizeof word);
    return word;
}

bool boxes_equal(Value a, Value b) {
    if (object_of(a)->type != object_of(b)->type)
        return false;
    if (has_type(a, KIND_INTEGER))
        return integer_of(a) == integer_of(b);
    Text x = string_text(&a), y = string_text(&b);
    if (x.length != y.length)
        return false;
    size_t last = x.length - sizeof(uint64_t); /* a box has 8 bytes or more */
    for (size_t at = 0; at < last; at += sizeof(uint64_t))
        if (word_at(x, at) != word_at(y, at))
            return false;
    return word_at(x, last) == word_at(y, last);
}

uint32_t box_hash(Value key) {
    if (has_type(key, KIND_INTEGER))
        return gc_scramble((uint64_t)integer_of(key));
    String *string = (String *)object_of(key);
    Text text = string_text(&key);
    uint64_t hash = text.length;
    size_t last = text.length - sizeof hash;
    for (size_t at = 0; at < last; at += sizeof hash) {
        hash = (hash ^ word_at(text, at)) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return string->hash = gc_scramble(hash + word_at(text, last));
}

typedef struct Group {
    uint64_t tags; /* a byte for each bucket, the first lowest */
    uint32_t positions[8];
} Group;

/* A vacated bucket's entry was deleted, and a search must go on past it. */
enum { EMPTY = 0, VACATED = 1, TAKEN = 0x80 };

GC_INLINE Group *group_at(const Table *table, uint32_t i) {
    Group *groups = (Group *)(table->entries + table->capacity);
    return &groups[i & (table->groups - 1)];
}

GC_INLINE uint64_t tag_for(uint32_t hash) {
    return TAKEN | hash >> 25;
}

GC_INLINE void set_tag(Group *group, unsigned bucket, uint64_t tag) {
    group->tags ^= ((group->tags >> 8 * bucket & 0xFF) ^ tag) << 8 * bucket;
}

#define IN_EVERY_BYTE(byte) ((byte) * 0x0101010101010101U)

/* Has the top bit of each byte whose tag matches, and perhaps of some above
 * it that do not. Is 0 if none matches. */
GC_INLINE uint64_t matching(const Group *group, uint64_t tag) {
    uint64_t bytes = group->tags ^ IN_EVERY_BYTE(tag);
    return (bytes - IN_EVERY_BYTE(1)) & ~bytes & IN_EVERY_BYTE(TAKEN);
}

typedef struct Bucket {
    Group *group; /* nullptr if the table has none */
    unsigned number;
} Bucket;

/* The key's entry, or nullptr. Sets *bucket to the one that leads there. */
GC_INLINE Entry *locate(const Table *table, Value key, Bucket *bucket) {
    if (table->groups == 0) {
        for (uint32_t i = 0; i < table->used; i++)
            if (table->entries[i].key == key)
                return &table->entries[i];
        if (!is_reference(key))
            return nullptr;
        for (uint32_t i = 0; i < table->used; i++)
            if (values_equal(table->entries[i].key, key))
                return &table->entries[i];
        return nullptr;
    }
    uint32_t hash = key_hash(key);
    for (uint32_t i = hash;; i++) {
        Group *group = group_at(table, i);
        uint64_t matches = matching(group, tag_for(hash));
        for (; matches; matches &= matches - 1) {
            *bucket = (Bucket){group, gc_lowest_byte(matches)};
            Entry *entry = &table->entries[group->positions[bucket->number]];
            if (GC_LIKELY(values_equal(entry->key, key)))
                return entry;
        }
        if (GC_LIKELY(matching(group, EMPTY)))
            return nullptr;
    }
}

Value *table_find(const Table *table, Value key) {
    Entry *entry = locate(table, key, &(Bucket){});
    return entry ? &entry->value : nullptr;
}

const Value *hash_slot(Value hash, Value key, uint32_t *found_at) {
    static const Value absent = NULL_VALUE;
    if (!has_type(hash, KIND_HASH) || !is_key(key))
        return nullptr;
    if (has_type(key, KIND_STRING)) {
        uint32_t home = ((String *)object_of(key))->home - 1;
        Value *slot = nullptr;
        if (is_hinted(table_of(hash), key, home, &slot)) {
            *found_at = home;
            return slot;
        }
    }
    const Entry *entry = locate(table_of(hash), key, &(Bucket){});
    if (!entry)
        return &absent;
    *found_at = (uint32_t)(entry - table_of(hash)->entries);
    return &entry->value;
}

/* Takes over the entry. There must be room, and its key must be new. */
GC_INLINE void append(Table *table, Entry entry) {
    uint32_t hash = key_hash(entry.key), i = hash;
    while ((~group_at(table, i)->tags & IN_EVERY_BYTE(TAKEN)) == 0)
        i++;
    Group *group = group_at(table, i);
    unsigned bucket = gc_lowest_byte(~group->tags & IN_EVERY_BYTE(TAKEN));
    set_tag(group, bucket, tag_for(hash));
    group->positions[bucket] = table->used;
    table->entries[table->used++] = entry;
}

static size_t groups_for(size_t capacity) {
    size_t groups = 1;
    while (5 * groups < capacity)
        groups *= 2;
    return groups;
}

static void rebuild(Table *table, Entry *entries, size_t capacity) {
    Table fresh = {.entries = entries,
                   .capacity = (uint32_t)capacity,
                   .groups = (uint32_t)groups_for(capacity)};
    for (uint32_t i = 0; i < table->used; i++)
        if (table->entries[i].key != NOTHING)
            entries[fresh.count++] = table->entries[i];
    memset(group_at(&fresh, 0), 0, fresh.groups * sizeof(Group));
    while (fresh.used < fresh.count)
        append(&fresh, entries[fresh.used]);
    *table = fresh;
}

static void free_buffer(GcHeap *heap, const Table *table) {
    if (table->groups != 0)
        gc_give_back(heap, table->entries);
}

static bool resize(GcHeap *heap, Table *table, size_t capacity) {
    Entry *entries = gc_obtain(heap, capacity * sizeof(Entry) +
                                         groups_for(capacity) * sizeof(Group));
    if (!entries)
        return false;
    Table old = *table;
    rebuild(table, entries, capacity);
    free_buffer(heap, &old);
    return true;
}

static size_t room_to_grow(const Table *table) {
    return table->count < 2 ? 4 : 2 * (size_t)table->count;
}

bool table_set(GcHeap *heap, Table *table, Value key, Value value) {
    Entry *entry = locate(table, key, &(Bucket){});
    if (entry) {
        replace(heap, &entry->value, retain(value));
        return true;
    }
    if (table->used == table->capacity &&
        !resize(heap, table, room_to_grow(table)))
        return false;
    append(table, (Entry){retain(key), retain(value)});
    table->count++;
    return true;
}

void table_delete(GcHeap *heap, Table *table, Value key) {
    Bucket bucket = {};
    Entry *entry = locate(table, key, &bucket);
    if (!entry)
        return;
    Entry gone = *entry;
    entry->key = entry->value = NOTHING;
    table->count--;
    if (bucket.group) {
        set_tag(bucket.group, bucket.number, VACATED);
        if (table->count < table->used / 4)
            rebuild(table, table->entries, room_to_grow(table));
    }
    release(heap, gone.key);
    release(heap, gone.value);
}

void table_trace(GcHeap *heap, const Table *table, GcVisit *visit) {
    for (uint32_t i = 0; i < table->used; i++) {
        visit_value(heap, table->entries[i].key, visit);
        visit_value(heap, table->entries[i].value, visit);
    }
}

void table_clear(GcHeap *heap, Table *table) {
    for (uint32_t i = 0; i < table->used; i++) {
        release(heap, table->entries[i].key);
        release(heap, table->entries[i].value);
    }
    free_buffer(heap, table);
    *table = (Table){};
}

Hash *hash_new(GcHeap *heap, size_t capacity) {
    Table table = {};
    if (capacity > 0 && !resize(heap, &table, capacity))
        return nullptr;
    Hash *hash = gc_new_object(heap, KIND_HASH, sizeof *hash);
    if (hash)
        hash->table = table;
    else
        free_buffer(heap, &table);
    return hash;
}

void hash_trace(GcHeap *heap, GcObject *object, GcVisit *visit) {
    table_trace(heap, &((Hash *)object)->table, visit);
}

void hash_finalize(GcHeap *heap, GcObject *object) {
    free_buffer(heap, &((Hash *)object)->table);
}
