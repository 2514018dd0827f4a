// Do not edit. Tangled from chapters 13 21

/* The code for captured variables. */
#include "compiler/compiler.h"

void use_cells(Compiler *c) {
    Scope *scope = c->scope;
    for (Instruction *i = scope->head.next; i; i = i->next) {
        bool is_local = i->op == OP_GET_LOCAL || i->op == OP_SET_LOCAL;
        Value slot = small(i->number);
        if (c->copies_captures && !table_find(&scope->changing, slot))
            continue;
        if (is_local && table_find(&scope->cells, slot))
            i->op = i->op == OP_GET_LOCAL ? OP_GET_CELL : OP_SET_CELL;
    }
    for (uint32_t i = scope->cells.used; i-- > 0;) {
        Value slot = scope->cells.entries[i].key;
        if (c->copies_captures && !table_find(&scope->changing, slot))
            continue;
        Instruction *make = new_instruction(c, OP_MAKE_CELL);
        make->number = (uint32_t)small_of(slot);
        make->span = scope->tail->span;
        make->next = scope->head.next;
        scope->head.next = make;
    }
}

static void swap_innermost_scopes(Compiler *c) {
    Scope *first = c->scope, *second = first->enclosing;
    first->enclosing = second->enclosing;
    second->enclosing = first;
    c->scope = second;
}

uint32_t share_cells(Compiler *c, Span span) {
    const Table *captures = &c->scope->captures;
    swap_innermost_scopes(c);
    for (uint32_t i = 0; i < captures->used; i++) {
        Value name = captures->entries[i].key;
        const Value *slot = table_find(&c->scope->names, name);
        Value number = slot ? *slot : *table_find(&c->scope->captures, name);
        emit(c, slot ? OP_SHARE_CELL : OP_SHARE_CAPTURE,
             (uint32_t)small_of(number), span);
    }
    swap_innermost_scopes(c);
    return captures->count;
}

static bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

bool program_mentions(const Compiler *c, const char *word) {
    const char *text = c->program->source.text;
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || !is_lower(at[-1])) && !is_lower(at[strlen(word)]))
            return true;
    return false;
}
