// Do not edit. Tangled from chapters 2 4 5 6 15 17

#include "tests/nodes.h"

static void finalize_node(GcHeap *heap, GcObject *object) {
    Node *dying = (Node *)object;
    if (dying->last_words)
        dying->last_words(dying);
}

static void trace_node(GcHeap *heap, GcObject *object, GcVisit *visit) {
    Node *holder = (Node *)object;
    for (int i = 0; i < holder->edge_count; i++)
        visit(heap, (GcObject *)holder->edges[i]);
}

void add_edge(Node *from, Node *to) {
    EXPECT(from->edge_count < (int)COUNT(from->edges));
    from->edges[from->edge_count++] = gc_dup(heap, to);
    relabel("link %s → %s", from->name, to->name);
}

void drop_external_refs(Node **nodes, size_t count) {
    for (size_t i = 0; i < count; i++)
        gc_free(heap, nodes[i]);
}

void make_cycle(Node **nodes, size_t count) {
    for (size_t i = 0; i < count; i++)
        add_edge(nodes[i], nodes[(i + 1) % count]);
}

void cut_last_edge(Node *from) {
    gc_free(heap, from->edges[--from->edge_count]);
}

void break_cycle_if_alive(const char *name) {
    Node *from = survivor(name);
    stop_recording();
    if (from)
        cut_last_edge(from);
}

void add_weak(Node *holder, Node *key) {
    EXPECT(gc_weak(heap, &holder->holder, key));
    step("%s watches %s", holder->name, key->name);
}

void add_ephemeron(Node *holder, Node *key, Node *value) {
    EXPECT(gc_ephemeron(heap, &holder->holder, key, gc_word(value)));
    relabel("%s holds %s if %s", holder->name, value->name, key->name);
}

Node *node(const char *name) {
    static GcTypeId node_type;
    if (!node_type) {
        GcType type = {.finalize = finalize_node};
        type.trace = trace_node;
        type.holder = true;
        node_type = gc_type_new(heap, &type);
    }
    Node *created = gc_alloc(heap, node_type, sizeof *created);
    EXPECT(created != nullptr);
    created->name = name;
    watch(created, name);
    return created;
}
