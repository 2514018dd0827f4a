// Do not edit. Tangled from chapters 10

/* The parser's dealings with tokens. */
#include "syntax/parser.h"

constexpr int NESTING_MAX = 1000;

bool parser_accept(Parser *parser, int kind) {
    if (parser->token.kind != kind)
        return false;
    parser->previous_end = parser->token.span.end;
    parser->token = lexer_next(&parser->lexer);
    return true;
}

void parser_expect(Parser *parser, int kind, const char *what) {
    if (!parser_accept(parser, kind))
        parser_wanted(parser, what);
}

void parser_wanted(Parser *parser, const char *what) {
    Span span = parser->token.span;
    if (parser->token.kind == TOKEN_END)
        reject(parser->escape,
               (Span){parser->previous_end, parser->previous_end}, "unfinished",
               "expected %s, but the source ends", what);
    if (parser->token.kind == TOKEN_STRING)
        reject(parser->escape, span, "syntax", "expected %s, found a string",
               what);
    Text found = span_text(parser->escape->source, span);
    reject(parser->escape, span, "syntax", "expected %s, found '%.*s'", what,
           (int)found.length, found.bytes);
}

Ast *parser_node(Parser *parser, AstKind kind) {
    Ast *node = arena_alloc(parser->arena, sizeof *node);
    if (!node)
        reject_for_memory(parser->escape, parser->token.span);
    node->kind = kind;
    node->token = (uint8_t)parser->token.kind;
    node->span = parser->token.span;
    if (kind == AST_INTEGER)
        node->integer = parser->token.integer;
    parser_accept(parser, parser->token.kind);
    return node;
}

void parser_nest(Parser *parser) {
    if (++parser->nesting > NESTING_MAX)
        reject(parser->escape, parser->token.span, "limit",
               "nesting is deeper than the limit of %d", NESTING_MAX);
}
