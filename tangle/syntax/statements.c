// Do not edit. Tangled from chapters 10 21

/* Parsing statements, blocks and programs. */
#include "syntax/parser.h"

/* Adds a name to one of the lists that the compiler reads first. */
static void note_name(Ast **list, Ast *name) {
    name->next = *list;
    *list = name;
}

static Ast *parse_declaration(Parser *parser, AstKind kind) {
    Ast *node = parser_node(parser, kind);
    node->left = parse_name(parser);
    if (parser->functions == 0)
        note_name(&parser->syntax.declared, node->left);
    return node;
}

static Ast *parse_let(Parser *parser) {
    Ast *let = parse_declaration(parser, AST_LET);
    parser_expect(parser, '=', "'='");
    let->right = parse_expression(parser);
    if (let->right->kind == AST_FUNCTION)
        let->right->other = let->left;
    return let;
}

static Ast *parse_while(Parser *parser) {
    Ast *loop = parser_node(parser, AST_WHILE);
    loop->left = parse_condition(parser);
    loop->right = parse_block(parser);
    return loop;
}

static bool starts_statement_only(int token) {
    return token == TOKEN_LET || token == TOKEN_RETURN ||
           token == TOKEN_WHILE || token == TOKEN_BREAK ||
           token == TOKEN_CONTINUE || token == TOKEN_CLASS;
}

static Ast *parse_return(Parser *parser) {
    Ast *node = parser_node(parser, AST_RETURN);
    int next = parser->token.kind;
    if (next != ';' && next != '}' && next != TOKEN_END &&
        !starts_statement_only(next))
        node->right = parse_expression(parser);
    return node;
}

static Ast *parse_class(Parser *parser) {
    if (parser->nesting > 0)
        reject(parser->escape, parser->token.span, "syntax",
               "a class can be declared only at the top level");
    Ast *class = parse_declaration(parser, AST_CLASS);
    parser_expect(parser, '{', "'{'");
    for (Ast **last = &class->right; !parser_accept(parser, '}');) {
        if (parser_accept(parser, ';'))
            continue;
        if (parser->token.kind != TOKEN_NAME)
            parser_wanted(parser, "a method or '}'");
        *last = parse_function(parser);
        last = &(*last)->next;
        class->count++;
    }
    return class;
}

static Ast *parse_expression_or_assignment(Parser *parser) {
    Ast *target = parse_expression(parser);
    if (parser->token.kind != '=')
        return target;
    bool is_variable = target->kind == AST_NAME && target->token != TOKEN_THIS;
    if (!is_variable && target->kind != AST_INDEX && target->kind != AST_FIELD)
        reject(parser->escape, parser->token.span, "syntax",
               "only a variable, an element or a field can be assigned");
    if (is_variable && parser->functions > 0)
        note_name(&parser->syntax.assigned, target);
    if (is_variable && parser->functions == 0)
        note_name(&parser->syntax.assigned_outside, target);
    if (target->kind == AST_FIELD)
        note_name(&parser->syntax.fields, target);
    Ast *assignment = parser_node(parser, AST_ASSIGN);
    assignment->left = target;
    assignment->right = parse_expression(parser);
    return assignment;
}

static Ast *parse_statement(Parser *parser) {
    switch (parser->token.kind) {
    case TOKEN_LET: return parse_let(parser);
    case TOKEN_RETURN: return parse_return(parser);
    case TOKEN_WHILE: return parse_while(parser);
    case TOKEN_BREAK:
    case TOKEN_CONTINUE: return parser_node(parser, AST_JUMP);
    case TOKEN_CLASS: return parse_class(parser);
    default: return parse_expression_or_assignment(parser);
    }
}

static void parse_statements(Parser *parser, Ast *block, int closer) {
    for (Ast **last = &block->right; !parser_accept(parser, closer);) {
        if (parser_accept(parser, ';'))
            continue;
        if (parser->token.kind == TOKEN_END)
            parser_wanted(parser, "'}'");
        *last = parse_statement(parser);
        last = &(*last)->next;
    }
}

Ast *parse_block(Parser *parser) {
    if (parser->token.kind != '{')
        parser_wanted(parser, "'{'");
    parser_nest(parser);
    Ast *block = parser_node(parser, AST_BLOCK);
    parse_statements(parser, block, '}');
    parser->nesting--;
    return block;
}

Syntax parse(Escape *escape, Arena *arena) {
    Parser parser = {
        .escape = escape, .arena = arena, .lexer = lexer_start(escape)};
    /* Making the block consumes a dummy token, and so reads the first one. */
    parser.syntax.program = parser_node(&parser, AST_BLOCK);
    parse_statements(&parser, parser.syntax.program, TOKEN_END);
    return parser.syntax;
}
