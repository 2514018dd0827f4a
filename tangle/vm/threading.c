// Do not edit. Tangled from chapters 21

/* Choosing the routine for each instruction, and writing in its address. */
#include "vm/phrases.h"
#include "vm/vm.h"

#define STEP_KEY(op, handler, a, b, c, to) \
    (1 + OP_##op + FORM(a, b, c, to) % 0x100 * 0x100)
#define JOIN_KEYS(first, ...) (first __VA_OPT__(+0x10000ULL * __VA_ARGS__))
#define LENDS(op, handler, a, b, c, to) (TO_##to == TO_LOAN)
#define ADD_UP(first, ...) (first __VA_OPT__(+2 + __VA_ARGS__))

#define AS_WORTH(...) \
    [PHRASE_NAME(__VA_ARGS__)] = FOLD(ADD_UP, LENDS, __VA_ARGS__),
static const uint8_t worth[HANDLER_COUNT] = {EACH_PHRASE(AS_WORTH)};

/* The phrase's handler number, or 0 if there is no such phrase. */
static unsigned phrase_for(uint64_t key) {
#define AS_CHOICE(...) \
    case FOLD(JOIN_KEYS, STEP_KEY, __VA_ARGS__): \
        return PHRASE_NAME(__VA_ARGS__);
    switch (key) {
        EACH_PHRASE(AS_CHOICE)
    default: return 0;
    }
}

void vm_thread_function(Function *function, bool in_phrases) {
    const Position *positions = function->positions;
    size_t count = 1, total[PHRASE_MAX] = {};
    while (positions[count - 1].end < function->length)
        count++;
    uint64_t ahead = 0;
    for (size_t i = count; i-- > 0;) {
        uint32_t *head = &function->code[i > 0 ? positions[i - 1].end : 0];
        ahead = ahead << 16 | (1 + *head % 0x10000);
        unsigned handler = handler_at(head);
        size_t best = total[(i + 1) % PHRASE_MAX];
        for (size_t n = 2; in_phrases && n <= PHRASE_MAX && i + n <= count;
             n++) {
            unsigned phrase = phrase_for(ahead & UINT64_MAX >> (64 - 16 * n));
            size_t gain = worth[phrase] + total[(i + n) % PHRASE_MAX];
            if (phrase && gain >= best) {
                best = gain;
                handler = phrase;
            }
        }
        total[i % PHRASE_MAX] = best;
        vm_thread(head, handler);
    }
}
