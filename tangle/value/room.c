// Do not edit. Tangled from chapters C

#include "value/room.h"

#include <stdckdint.h>
#include <string.h>

bool enlarge(GcHeap *heap, void *items, size_t *capacity, size_t needed,
             size_t item_size) {
    size_t wanted = *capacity + *capacity / 2 + 8;
    if (wanted < needed)
        wanted = needed;
    size_t bytes = 0;
    if (ckd_mul(&bytes, wanted, item_size))
        return false;
    void *buffer = nullptr;
    memcpy(&buffer, items, sizeof buffer);
    buffer = gc_buffer_resize(heap, buffer, bytes);
    if (!buffer)
        return false;
    memcpy(items, &buffer, sizeof buffer);
    *capacity = wanted;
    return true;
}

typedef struct Piece {
    struct Piece *older;
    uint64_t words[];
} Piece;

constexpr int PIECE_MIN = 1000;
constexpr int PIECE_MAX = 1000000;

static bool add_piece(Arena *arena, size_t needed) {
    size_t size = arena->size < PIECE_MAX ? 2 * arena->size : PIECE_MAX;
    if (size < needed + PIECE_MIN)
        size = needed + PIECE_MIN;
    Piece *piece = gc_buffer_alloc(arena->heap, sizeof *piece + size);
    if (!piece)
        return false;
    piece->older = arena->newest;
    *arena = (Arena){.heap = arena->heap, .newest = piece, .size = size};
    return true;
}

void *arena_alloc(Arena *arena, size_t size) {
    size = (size + 7) / 8 * 8;
    if (arena->used + size >= arena->size && !add_piece(arena, size))
        return nullptr;
    void *memory = (char *)arena->newest->words + arena->used;
    arena->used += size;
    return memset(memory, 0, size);
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        Piece *piece = arena->newest;
        arena->newest = piece->older;
        gc_buffer_free(arena->heap, piece);
    }
    arena->used = arena->size = 0;
}
