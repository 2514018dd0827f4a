// Do not edit. Tangled from chapters A

/* Builds the heap that $HEAP describes, and collects it. The words are *A, a
 * root; A>B, an edge; W~K, a weak reference; E:K=V, an ephemeron; or a name. */
#include "tests/nodes.h"

#include <stdlib.h>

static Node *nodes[16];
static bool is_root[16];
static size_t node_count;

static size_t number_of(const char *name) {
    static char names[COUNT(nodes)][8];
    for (size_t i = 0; i < node_count; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    EXPECT(node_count < COUNT(nodes));
    snprintf(names[node_count], sizeof *names, "%s", name);
    nodes[node_count] = node(names[node_count]);
    return node_count++;
}

static void build(const char *word) {
    char first[8] = "", sign = '\0', second[8] = "", third[8] = "";
    sscanf(word + (word[0] == '*'), "%7[^>~:]%c%7[^=]=%7s", first, &sign,
           second, third);
    size_t holder = number_of(first);
    is_root[holder] |= word[0] == '*';
    Node *target = sign ? nodes[number_of(second)] : nullptr;
    if (sign == '>')
        add_edge(nodes[holder], target);
    if (sign == '~')
        add_weak(nodes[holder], target);
    if (sign == ':')
        add_ephemeron(nodes[holder], target, nodes[number_of(third)]);
}

TEST(a_described_heap) {
    const char *text = getenv("HEAP");
    text = text ? text : "*A A>B B>A C>C";
    char word[32];
    for (int length = 0; sscanf(text, "%31s%n", word, &length) == 1;
         text += length)
        build(word);
    for (size_t i = 0; i < node_count; i++)
        if (!is_root[i])
            gc_free(heap, nodes[i]);
    step("built");
    gc_collect(heap);
    stop_recording();
    EXPECT_EQ(gc_collect(heap), 0);
    for (size_t i = 0; i < node_count; i++)
        if (is_root[i])
            gc_free(heap, nodes[i]);
}
