/* Two workloads, for any collector that defines Pair, pair_new and let_go.
 * pair_new takes over the references that it is given. */
#include <stdio.h>
#include <string.h>

static Pair *build(int depth) {
    return depth ? pair_new(build(depth - 1), build(depth - 1))
                 : pair_new(nullptr, nullptr);
}

static long count(const Pair *tree) {
    return tree->left ? 1 + count(tree->left) + count(tree->right) : 1;
}

static long trees(void) {
    Pair *kept = build(16);
    long nodes = 0;
    for (int depth = 4, times = 98304; depth <= 16; depth += 3, times /= 8) {
        for (int i = 0; i < times; i++) {
            Pair *tree = build(depth);
            nodes += count(tree);
            let_go(tree);
        }
    }
    nodes += count(kept);
    let_go(kept);
    return nodes;
}

static long cycles(long rings) {
    long nodes = 0;
    for (long i = 0; i < rings; i++) {
        Pair *tail = pair_new(nullptr, nullptr), *head = tail;
        for (long size = i % 6; size > 0; size--, nodes++)
            head = pair_new(head, nullptr);
        tail->left = head; /* which moves our reference into the ring */
    }
    return nodes;
}

static int run_workload(const char *name) {
    return printf("%ld\n",
                  strcmp(name, "trees") == 0 ? trees() : cycles(5000000)) < 0;
}
