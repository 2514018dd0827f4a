// Do not edit. Tangled from chapters 19

/* Histories of a heap, played on the collector and the tracer together. */
#ifndef TESTS_HISTORY_H
#define TESTS_HISTORY_H

#include <stddef.h>
#include <stdint.h>

/* What a move does with its objects a, b and c. */
#define EACH_VERB(X) \
    X(NEW) /* makes an object, and holds it */ \
    X(DROP) /* lets go of a */ \
    X(LINK) /* adds the edge a -> b */ \
    X(CUT) /* removes a's last edge */ \
    X(FOLLOW) /* holds what a's first edge leads to */ \
    X(WEAK) /* a watches b */ \
    X(SET) /* a[b] = c, as a weak map */ \
    X(DELETE) /* deletes a[b] */ \
    X(SOFT) /* a holds b softly */ \
    X(TOKEN) /* a will queue c when b dies */ \
    X(GUARD) /* a guards b */ \
    X(POLL) /* collects, and holds all of a's notices */ \
    X(ADOPT) /* collects, and holds any survivor */ \
    X(COLLECT) /* a full collection */ \
    X(SQUEEZE) /* one under pressure */ \
    X(YOUNG) /* one of the young objects; nothing until chapter 20 */
#define AS_VERB(name) name,
enum { EACH_VERB(AS_VERB) VERB_COUNT, MOVES_MAX = 200 };

typedef struct Move {
    uint8_t verb, a, b, c;
} Move;

typedef struct History {
    uint32_t seed;
    size_t length;
    Move moves[MOVES_MAX];
} History;

/* Returns nullptr if the collector and the tracer agree throughout. */
const char *replay(const History *history);

/* Makes and replays a history for every `stride`th seed below `end`. If one
 * fails, prints its seed and a shrunken form, and returns false. */
bool search(void (*make)(History *history), uint32_t end, uint32_t stride);

/* Makes replay tell each move that it makes, on standard error. */
void narrate_replays(void);

#endif
