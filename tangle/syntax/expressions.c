// Do not edit. Tangled from chapters 10

/* Parsing expressions, by precedence climbing. */
#include "syntax/parser.h"

enum { LOWEST, OR, AND, EQUALITY, ORDER, SUM, PRODUCT, PREFIX, CALL, MEMBER };

/* How tightly a token binds the operand on its left. */
static const uint8_t binding[256] = {
    [TOKEN_OR] = OR,
    [TOKEN_AND] = AND,
    [TOKEN_EQUAL] = EQUALITY,
    [TOKEN_NOT_EQUAL] = EQUALITY,
    ['<'] = ORDER,
    ['>'] = ORDER,
    [TOKEN_LESS_EQUAL] = ORDER,
    [TOKEN_GREATER_EQUAL] = ORDER,
    ['+'] = SUM,
    ['-'] = SUM,
    ['*'] = PRODUCT,
    ['/'] = PRODUCT,
    ['%'] = PRODUCT,
    ['('] = CALL,
    ['['] = MEMBER,
    ['.'] = MEMBER,
};

static Ast *parse_above(Parser *parser, int floor);

Ast *parse_name(Parser *parser) {
    if (parser->token.kind != TOKEN_NAME)
        parser_wanted(parser, "a name");
    return parser_node(parser, AST_NAME);
}

/* Parses an expression and the bracket that closes it. */
static Ast *parse_enclosed(Parser *parser, char closer) {
    parser_nest(parser);
    Ast *inside = parse_expression(parser);
    parser_expect(parser, closer, closer == ')' ? "')'" : "']'");
    parser->nesting--;
    return inside;
}

Ast *parse_condition(Parser *parser) {
    parser_expect(parser, '(', "'(' before the condition");
    return parse_enclosed(parser, ')');
}

/* Parses a list and its closing bracket into the node's `right`. */
static Ast *parse_list(Parser *parser, Ast *node, char closer) {
    parser_nest(parser);
    Ast **last = &node->right;
    while (!parser_accept(parser, closer)) {
        *last = parse_expression(parser);
        last = &(*last)->next;
        if (++node->count % 2 == 1 && node->kind == AST_HASH) {
            parser_expect(parser, ':', "':' after the key");
            if (parser->token.kind == closer)
                parser_wanted(parser, "an expression");
        } else if (parser->token.kind != closer) {
            parser_expect(parser, ',', "',' or a closing bracket");
        }
    }
    parser->nesting--;
    return node;
}

/* The next token is `fn`, or a method's name. */
Ast *parse_function(Parser *parser) {
    Ast *function = parser_node(parser, AST_FUNCTION);
    parser_expect(parser, '(', "'(' before the parameters");
    for (Ast **last = &function->left; !parser_accept(parser, ')');) {
        *last = parse_name(parser);
        last = &(*last)->next;
        function->count++;
        if (parser->token.kind != ')')
            parser_expect(parser, ',', "',' or ')'");
    }
    parser->functions++;
    function->right = parse_block(parser);
    parser->functions--;
    return function;
}

static Ast *parse_if(Parser *parser) {
    Ast *first = nullptr;
    for (Ast **link = &first;; link = &(*link)->other) {
        if (parser->token.kind != TOKEN_IF) {
            *link = parse_block(parser);
            return first;
        }
        *link = parser_node(parser, AST_IF);
        (*link)->left = parse_condition(parser);
        (*link)->right = parse_block(parser);
        if (!parser_accept(parser, TOKEN_ELSE))
            return first;
    }
}

static Ast *parse_prefix(Parser *parser) {
    bool is_new = parser->token.kind == TOKEN_NEW;
    parser_nest(parser);
    Ast *node = parser_node(parser, is_new ? AST_NEW : AST_PREFIX);
    *(is_new ? &node->left : &node->right) =
        parse_above(parser, is_new ? CALL : PREFIX);
    parser->nesting--;
    if (!is_new)
        return node;
    parser_expect(parser, '(', "'(' after the class");
    return parse_list(parser, node, ')');
}

[[gnu::noinline]] static Ast *parse_operand(Parser *parser) {
    switch (parser->token.kind) {
    case TOKEN_INTEGER: return parser_node(parser, AST_INTEGER);
    case TOKEN_STRING: return parser_node(parser, AST_STRING);
    case TOKEN_TRUE:
    case TOKEN_FALSE: return parser_node(parser, AST_BOOLEAN);
    case TOKEN_THIS:
    case TOKEN_NAME: return parser_node(parser, AST_NAME);
    case '[': return parse_list(parser, parser_node(parser, AST_ARRAY), ']');
    case '{': return parse_list(parser, parser_node(parser, AST_HASH), '}');
    case TOKEN_FN: return parse_function(parser);
    case TOKEN_IF: return parse_if(parser);
    case TOKEN_NEW:
    case '-':
    case '!': return parse_prefix(parser);
    default:
        parser_expect(parser, '(', "an expression");
        return parse_enclosed(parser, ')');
    }
}

[[gnu::noinline]] static Ast *parse_postfix(Parser *parser, const Ast *left) {
    if (parser_accept(parser, '.')) {
        Ast *field = parse_name(parser);
        field->kind = AST_FIELD;
        return field;
    }
    if (parser->token.kind == '[') {
        Ast *index = parser_node(parser, AST_INDEX);
        index->right = parse_enclosed(parser, ']');
        return index;
    }
    Ast *call = parse_list(parser, parser_node(parser, AST_CALL), ')');
    if (left->kind == AST_NAME || left->kind == AST_FIELD)
        call->span = left->span;
    return call;
}

/* Parses an expression whose operators all bind tighter than `floor`. */
static Ast *parse_above(Parser *parser, int floor) {
    Ast *left = parse_operand(parser);
    for (int power; (power = binding[parser->token.kind]) > floor;) {
        Ast *node = nullptr;
        if (power >= CALL) {
            node = parse_postfix(parser, left);
        } else {
            node = parser_node(parser, power <= AND ? AST_LOGICAL : AST_BINARY);
            node->right = parse_above(parser, power);
        }
        node->left = left;
        left = left->next = node;
    }
    return left;
}

Ast *parse_expression(Parser *parser) {
    return parse_above(parser, LOWEST);
}
