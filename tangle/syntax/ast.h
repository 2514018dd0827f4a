// Do not edit. Tangled from chapters 10 21

/* The syntax tree, and the parser that makes one. */
#ifndef SYNTAX_AST_H
#define SYNTAX_AST_H

#include "syntax/lexer.h"
#include "value/room.h"

typedef enum AstKind {
    AST_INTEGER,
    AST_STRING,
    AST_BOOLEAN,
    AST_NAME, /* `this` too */
    AST_ARRAY, /* right: the elements */
    AST_HASH, /* right: keys and values in turn */
    AST_FUNCTION, /* left: the parameters; right: a block; other: its name */
    AST_IF, /* left: the condition; right: a block; other: a block or an if */
    AST_PREFIX, /* right: the operand */
    AST_NEW, /* left: the class; right: the arguments */
    AST_BINARY,
    AST_LOGICAL,
    AST_CALL, /* right: the arguments */
    AST_INDEX,
    AST_FIELD, /* its span is the field's name */
    AST_LET, /* left: the name; right: the value */
    AST_ASSIGN,
    AST_RETURN, /* right: the value, or nullptr */
    AST_WHILE,
    AST_JUMP, /* break or continue */
    AST_CLASS, /* left: the name; right: the methods */
    AST_BLOCK, /* right: the statements */
} AstKind;

typedef struct Ast {
    uint8_t kind; /* an AstKind */
    uint8_t token; /* the kind of the token that it was made from */
    uint32_t count; /* of the list in `right`, or of parameters */
    Span span; /* where an error in it should point */
    struct Ast *left, *right;
    struct Ast *next; /* in a list; for a left operand, its parent */
    union {
        struct Ast *other;
        int64_t integer;
    };
} Ast;

static inline bool has_left_operand(const Ast *node) {
    return node->kind >= AST_BINARY && node->kind <= AST_FIELD;
}

typedef struct Syntax {
    Ast *program; /* a block */
    Ast *declared; /* the names that the top level declares, last first */
    Ast *assigned; /* the names that some function assigns to */
    Ast *assigned_outside; /* the names that the top level assigns to */
    Ast *fields; /* the fields that anything assigns to */
} Syntax;

/* Builds the tree in the arena. Rejects bad source through the escape. */
Syntax parse(Escape *escape, Arena *arena);

#endif
