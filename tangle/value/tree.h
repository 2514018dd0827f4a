// Do not edit. Tangled from chapters 9

/* Deep copies between values and plain trees. */
#ifndef VALUE_TREE_H
#define VALUE_TREE_H

#include "monkeygc/tree.h"
#include "value/value.h"

/* On failure these set *problem to a message; or nullptr if out of memory. */
Value tree_import(GcHeap *heap, const GcTree *tree, const char **problem);
const GcTree *tree_export(GcHeap *heap, Value value, const char **problem);

/* Frees an exported tree. */
void tree_free(GcHeap *heap, const GcTree *tree);

#endif
