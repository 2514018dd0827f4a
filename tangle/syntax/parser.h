// Do not edit. Tangled from chapters 10

/* What the two halves of the parser share. */
#ifndef SYNTAX_PARSER_H
#define SYNTAX_PARSER_H

#include "syntax/ast.h"

typedef struct Parser {
    Escape *escape;
    Arena *arena;
    Lexer lexer;
    Token token; /* the next one */
    uint32_t previous_end; /* of the token before it */
    int nesting, functions; /* how many of each enclose this point */
    Syntax syntax;
} Parser;

/* Consumes the next token, if it is of that kind. */
bool parser_accept(Parser *parser, int kind);
void parser_expect(Parser *parser, int kind, const char *what);
[[noreturn]] void parser_wanted(Parser *parser, const char *what);

/* Makes a node of the next token, and consumes it. */
Ast *parser_node(Parser *parser, AstKind kind);
void parser_nest(Parser *parser);

Ast *parse_name(Parser *parser);
Ast *parse_expression(Parser *parser);
Ast *parse_condition(Parser *parser);
Ast *parse_function(Parser *parser);
Ast *parse_block(Parser *parser);

#endif
