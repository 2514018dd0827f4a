// Do not edit. Tangled from chapters 11 12 13 21

/* Compiling expressions. Each leaves exactly one value on the stack. */
#include "compiler/compiler.h"

static void compile_list(Compiler *c, const Ast *first) {
    for (const Ast *item = first; item; item = item->next)
        compile_expression(c, item);
}

[[gnu::noinline]] static void compile_string(Compiler *c, const Ast *node) {
    Text token = span_text(c->escape.source, node->span);
    char *bytes = compiler_alloc(c, &c->arena, token.length);
    Text text = {bytes, string_token_bytes(token, bytes)};
    emit_value(c, OP_CONSTANT, intern(c, string_new(c->heap, text)),
               node->span);
}

[[gnu::noinline]] static void compile_name(Compiler *c, const Ast *node) {
    Variable variable = resolve(c, node);
    emit(c, variable.get, variable.number, node->span)->value = variable.value;
    const Value *constant = table_find(&c->known_constants, name_of(c, node));
    if (constant && reads_global(c, variable.get)) {
        c->scope->tail->op = OP_CONSTANT;
        c->scope->tail->value = *constant;
    }
}

static void compile_prefix(Compiler *c, const Ast *node) {
    const Ast *operand = node->right;
    if (node->token == '-' && operand->kind == AST_INTEGER) {
        emit_value(c, OP_CONSTANT,
                   intern(c, integer_new(c->heap, -operand->integer)),
                   node->span);
        return;
    }
    compile_expression(c, operand);
    emit(c, node->token == '-' ? OP_NEGATE : OP_NOT, 0, node->span);
}

[[gnu::noinline]] static void compile_operand(Compiler *c, const Ast *node) {
    switch (node->kind) {
    case AST_INTEGER:
        emit_value(c, OP_CONSTANT,
                   intern(c, integer_new(c->heap, node->integer)), node->span);
        break;
    case AST_BOOLEAN:
        emit_value(c, OP_CONSTANT, boolean(node->token == TOKEN_TRUE),
                   node->span);
        break;
    case AST_STRING: compile_string(c, node); break;
    case AST_NAME: compile_name(c, node); break;
    case AST_PREFIX: compile_prefix(c, node); break;
    case AST_FUNCTION: compile_function(c, node, nullptr); break;
    case AST_IF: compile_if(c, node, KEPT); break;
    case AST_NEW:
        compile_expression(c, node->left);
        compile_list(c, node->right);
        emit(c, OP_NEW, node->count, node->span);
        break;
    case AST_HASH: compile_hash(c, node); break;
    default:
        compile_list(c, node->right);
        emit(c, node->kind == AST_ARRAY ? OP_ARRAY : OP_HASH, node->count,
             node->span);
    }
}

static const uint8_t binary_ops[256] = {
    ['+'] = OP_ADD,
    ['-'] = OP_SUBTRACT,
    ['*'] = OP_MULTIPLY,
    ['/'] = OP_DIVIDE,
    ['%'] = OP_REMAINDER,
    ['<'] = OP_LESS,
    ['>'] = OP_GREATER,
    ['['] = OP_INDEX,
    [TOKEN_LESS_EQUAL] = OP_LESS_EQUAL,
    [TOKEN_GREATER_EQUAL] = OP_GREATER_EQUAL,
    [TOKEN_EQUAL] = OP_EQUAL,
    [TOKEN_NOT_EQUAL] = OP_NOT_EQUAL,
};

/* Strikes out the callee if it is the predefined function of that name. */
static bool absorb_builtin(Compiler *c, const Ast *call, const char *name,
                           uint32_t count) {
    Text text = span_text(c->escape.source, call->left->span);
    Instruction *callee = c->scope->tail;
    if (call->left->kind != AST_NAME || callee->op != OP_CONSTANT ||
        call->count != count || text.length != strlen(name) ||
        memcmp(text.bytes, name, text.length) != 0)
        return false;
    callee->op = OP_NOTHING;
    c->scope->depth--;
    compile_list(c, call->right);
    return true;
}

static void compile_call(Compiler *c, const Ast *node) {
    if (absorb_builtin(c, node, "push", 2)) {
        emit(c, OP_APPEND, 0, node->span);
        return;
    }
    const Callee *callee = known_callee(c, node);
    if (callee) {
        compile_known_call(c, callee, node);
        return;
    }
    if (node->left->kind == AST_FIELD && !c->environment->plain) {
        Instruction *lookup = c->scope->tail;
        lookup->op = OP_NOTHING;
        emit_value(c, OP_METHOD, lookup->value, lookup->span);
        compile_list(c, node->right);
        emit(c, OP_CALL_METHOD, node->count, node->span);
        return;
    }
    if (absorb_builtin(c, node, "len", 1)) {
        emit(c, OP_LENGTH, 0, node->span);
        return;
    }
    static const struct {
        const char *name;
        Op op;
    } ends[] = {{"first", OP_FIRST}, {"last", OP_LAST}, {"rest", OP_REST}};
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++)
        if (!c->environment->plain &&
            absorb_builtin(c, node, ends[i].name, 1)) {
            emit(c, ends[i].op, 0, node->span);
            return;
        }
    compile_list(c, node->right);
    emit(c, OP_CALL, node->count, node->span);
}

/* The node's left operand is on the stack already. */
static void compile_operator(Compiler *c, const Ast *node) {
    switch (node->kind) {
    case AST_LOGICAL: {
        Instruction *decided = new_instruction(c, OP_LABEL);
        emit_jump(c, node->token == TOKEN_AND ? OP_AND : OP_OR, decided,
                  node->span);
        compile_expression(c, node->right);
        place(c, decided);
        break;
    }
    case AST_CALL: compile_call(c, node); break;
    case AST_FIELD:
        emit_value(c, OP_GET_FIELD, name_of(c, node), node->span);
        break;
    default:
        compile_expression(c, node->right);
        emit(c, binary_ops[node->token], 0, node->span);
    }
}

void compile_expression(Compiler *c, const Ast *node) {
    const Ast *part = node;
    while (has_left_operand(part))
        part = part->left;
    compile_operand(c, part);
    while (part != node) {
        part = part->next;
        if (!c->environment->plain && compile_join(c, &part, node))
            continue;
        compile_operator(c, part);
    }
}
