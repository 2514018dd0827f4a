// Do not edit. Tangled from chapters B

#include "report/picture.h"
#include "report/escape.h"

#include <string.h>

static void text(FILE *out, const char *words) {
    escape(out, FOR_DOT, words, strlen(words));
}

void picture_begin(FILE *out, const char *title) {
    fputs("digraph \"", out);
    text(out, title);
    fputs(
        "\" {\n"
        "  graph [rankdir=LR, nodesep=0.22, ranksep=0.3, fontname=Helvetica];\n"
        "  node [shape=box, style=rounded, fontname=Helvetica, fontsize=10,\n"
        "        width=0.42, height=0.36, margin=\"0.07,0.03\"];\n"
        "  edge [fontname=Helvetica, fontsize=8, arrowsize=0.6];\n",
        out);
}

void picture_end(FILE *out) {
    fputs("}\n", out);
}

void picture_node(FILE *out, long id, const char *name, long count,
                  NodeLook look) {
    static const char *const styles[] = {
        [NODE_HIDDEN] = ", style=invis",
        [NODE_LIVE] = "",
        [NODE_RESCUED] = ", penwidth=2.2",
        [NODE_SUSPECT] = ", style=\"rounded,filled\", fillcolor=gray82",
        [NODE_DYING] =
            ", style=\"rounded,filled\", fillcolor=gray30, fontcolor=white",
        [NODE_FREED] = (", style=\"rounded,dashed\", color=gray55, "
                        "fontcolor=gray45, margin=0.03"),
    };
    fprintf(out, "  n%ld [label=\"", id);
    text(out, name);
    if (look == NODE_FREED)
        fprintf(out, "\\nfreed\"%s];\n", styles[look]);
    else
        fprintf(out, "\\n%ld\"%s];\n", count, styles[look]);
}

void picture_edge(FILE *out, long from, long to, EdgeKind kind, EdgeLook look,
                  const char *label) {
    static const char *const kinds[] = {
        [EDGE_STRONG] = "",
        [EDGE_WEAK] = ", style=dotted, arrowhead=empty",
        [EDGE_CONDITIONAL] = ", style=dashed",
    };
    static const char *const looks[] = {
        [EDGE_HIDDEN] = ", style=invis",
        [EDGE_PLAIN] = "",
        [EDGE_SUBTRACTED] =
            (", color=gray60, fontcolor=gray45, "
             "arrowhead=nonetee, arrowsize=0.8, fillcolor=black"),
    };
    fprintf(out, "  n%ld -> n%ld [label=\"%s", from, to,
            kind == EDGE_CONDITIONAL ? "if " : "");
    text(out, label);
    fprintf(out, "\"%s%s];\n", kinds[kind], looks[look]);
}

void picture_root(FILE *out, long to, long references, const char *names) {
    fputs("  external [label=\"external\\nreferences\", shape=plaintext, "
          "fontsize=8];\n",
          out);
    fprintf(out, "  external -> n%ld [label=\"", to);
    if (names)
        text(out, names);
    else if (references > 1)
        fprintf(out, "×%ld", references);
    fprintf(out, "\", %s];\n", references > 0 ? "penwidth=1.8" : "style=invis");
}

void picture_note(FILE *out, const char *note) {
    fputs("  label=\"", out);
    text(out, note);
    fputs("\";\n", out);
}
