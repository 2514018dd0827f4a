// Do not edit. Tangled from chapters 11 12 13 21

/* What the parts of the compiler share. */
#ifndef COMPILER_COMPILER_H
#define COMPILER_COMPILER_H

#include "compiler/bytecode.h"
#include "compiler/program.h"
#include "syntax/ast.h"

typedef struct Instruction {
    struct Instruction *next;
    uint8_t op;
    uint32_t number; /* for a label, its offset once that is known */
    Span span;
    union {
        Value value;
        struct Instruction *target;
        Function *function;
    };
    uint8_t form;
    const struct Instruction *sources[3]; /* struck out, and borrowed from */
    const struct Instruction *destination;
    uint32_t depth; /* of the operand stack, just before it runs */
    const Origin *origin;
} Instruction;

typedef struct Loop {
    Instruction *test, *exit;
    uint32_t depth;
} Loop;

/* A function that is being compiled. */
typedef struct Scope {
    struct Scope *enclosing; /* nullptr for the top level */
    Arena arena; /* for its instructions */
    Instruction head, *tail;
    Table names; /* from name to slot */
    uint32_t slots; /* how many it has so far, slot 0 included */
    uint32_t depth, max_depth; /* of the operand stack */
    const Loop *loop;
    Instruction *charge; /* what pays for the current block */
    Table cells; /* the set of its slots that inner functions capture */
    Table captures; /* from name to its number among this function's captures */
    bool is_constructor;
    const Value *plan;
    struct Callee *callee; /* the note on this function, if it is known */
    Table changing; /* the set of its slots that are not settled */
    uint32_t open_loops; /* around this point, in their tests or their bodies */
} Scope;

typedef struct Compiler {
    Escape escape;
    GcHeap *heap;
    Arena arena; /* for the tree and the scopes */
    Environment *environment;
    Program *program;
    Scope *scope;
    Table methods; /* the set of names seen in the current class */
    Table fields; /* from name to slot, for those assigned through this */
    Table assigned; /* the set of global slots that some function may assign */
    Table known_globals, known_methods; /* from name to Callee */
    Table own_methods; /* the same, for `class` alone */
    const Ast *class; /* the name of the class that was begun last */
    Table known_constants; /* from a global's name to its only value */
    bool copies_captures; /* whether settled variables do without cells */
    bool is_unwatched; /* whether the program never names refcount or live */
    Table assigned_names; /* the set of names that some function assigns */
    uint32_t kept, copied; /* instructions, for inlining */
    struct Callee *literal; /* the note on the callback that was begun last */
} Compiler;

/* What is to become of an expression's value. */
typedef enum Use { DISCARDED, KEPT, RETURNED } Use;

typedef struct Callee {
    const Ast *node;
    const Ast *name; /* for a global, in the `let` that declares it */
    bool is_method;
    bool is_shared; /* another class has a method of the same name */
    bool is_reached; /* the compiler has got as far as its declaration */
    const Function *function; /* once it has been compiled */
    Instruction *body; /* a copy of its instructions, if it can be inlined */
    uint32_t length;
    bool calls; /* whether any of those instructions is a call */
} Callee;

/* These reject the program if memory runs out. */
void *compiler_alloc(Compiler *c, Arena *arena, size_t size);
void compiler_set(Compiler *c, Table *table, Value key, Value value);

/* Moves the value into the program's constants, and returns it borrowed. */
Value intern(Compiler *c, Value value);
Value name_of(Compiler *c, const Ast *node);

Instruction *emit(Compiler *c, Op op, uint32_t number, Span span);
void emit_value(Compiler *c, Op op, Value value, Span span);
void emit_jump(Compiler *c, Op op, Instruction *label, Span span);
Instruction *new_instruction(Compiler *c, Op op);
void place(Compiler *c, Instruction *instruction);
uint32_t pops_of(const Instruction *instruction);

/* How to read a name, and how to write it: the same `number` for both. */
typedef struct Variable {
    Op get, set;
    uint32_t number;
    Value value; /* if `get` is CONSTANT, the name is predefined as this */
} Variable;

Variable resolve(Compiler *c, const Ast *name);
void declare(Compiler *c, const Ast *name);
void declare_globals(Compiler *c, Ast *declared);
[[noreturn]] void reject_name(Compiler *c, const Ast *name, const char *before,
                              const char *after);

void compile_expression(Compiler *c, const Ast *node);

/* Jumps to the label if the node's truth is `when`, and leaves no value. */
void compile_branch(Compiler *c, const Ast *node, bool when,
                    Instruction *label);
void compile_if(Compiler *c, const Ast *node, Use use);
void compile_while(Compiler *c, const Ast *node);
void compile_jump(Compiler *c, const Ast *node);
void compile_block(Compiler *c, const Ast *block, Use use);

/* Does with the value on the stack, or with a null, what `use` says. */
void deliver(Compiler *c, Use use, Span span);
void deliver_null(Compiler *c, Use use, Span span);

/* Starts a run of instructions that is paid for at once. */
void begin_charge(Compiler *c, Span span);

void open_scope(Compiler *c);
void close_scope(Compiler *c);

/* `class` is the name of the class, if the function is a method. */
void compile_function(Compiler *c, const Ast *node, const Ast *class);

/* Makes a function of the current scope's instructions. */
Function *finish_function(Compiler *c, const char *name, uint32_t arity);
Function *encode(Compiler *c);

/* Compiles the `p + a + b` of `p = p + a + b`, or returns false. */
bool compile_append(Compiler *c, const Ast *target, const Ast *sum);

static inline bool is_sum(const Ast *node) {
    return node->kind == AST_BINARY && node->token == '+';
}

/* Makes the current function keep its captured variables in cells. */
void use_cells(Compiler *c);

/* Emits, in the enclosing function, code that pushes the cells that the
 * current one captures. Returns their number. */
uint32_t share_cells(Compiler *c, Span span);

void compile_class(Compiler *c, const Ast *class);
void compile_method_body(Compiler *c, const Ast *method);
bool is_constructor(Compiler *c, const Ast *method);

static inline bool is_jump(const Instruction *i) {
    return op_info[i->op].operands[0] == 'j';
}

static inline bool is_test(const Instruction *i) {
    return i->op == OP_JUMP_IF_TRUE || i->op == OP_JUMP_IF_FALSE;
}

static inline bool is_call(const Instruction *i) {
    return i->op == OP_CALL || i->op == OP_CALL_METHOD ||
           i->op == OP_CALL_KNOWN || i->op == OP_NEW;
}

/* The top level's locals are the globals. */
static inline bool reads_global(const Compiler *c, Op op) {
    return op == OP_GET_GLOBAL || (op == OP_GET_LOCAL && !c->scope->enclosing);
}

/* Rewrites the current function's instructions into forms with operands. */
void fuse(Compiler *c);

/* The number of the handler for that form of the op, or 0 if it has none. */
uint32_t handler_for(Op op, unsigned form);

const Value *plan_constructor(Compiler *c, uint32_t arity);

void compile_hash(Compiler *c, const Ast *literal);

/* The left operand of *part is on the stack. If a run of joins begins there,
 * compiles it and moves *part to its end, which is within `whole`. */
bool compile_join(Compiler *c, const Ast **part, const Ast *whole);

/* Returns the node's value, if it is a run of conditions; or else is false. */
bool compile_predicate(Compiler *c, const Ast *node);

void find_callees(Compiler *c, const Syntax *syntax);
void reach_callee(Compiler *c, const Ast *node, const Ast *class);

/* What the call is sure to call, or nullptr. Its left side has been emitted. */
const Callee *known_callee(Compiler *c, const Ast *call);
void compile_known_call(Compiler *c, const Callee *callee, const Ast *call);
void link_calls(const Program *program);

/* The value for this `let` has just been emitted. */
void note_constant(Compiler *c, const Ast *let);

/* Whether the source has the word, with no lower-case letter next to it. */
bool program_mentions(const Compiler *c, const char *word);

void prepare_inlining(Compiler *c, const Syntax *syntax);
void keep_body(Compiler *c, Callee *callee);
void number_stack_slots(Compiler *c);

/* Compiles the arguments and the callee's body. False if it should not. */
bool compile_inline(Compiler *c, const Callee *callee, const Ast *call);

void place_births(Compiler *c, uint32_t arity);

/* Compiles the call as a PICK, if it is one; or else is false. */
bool compile_pick(Compiler *c, const Callee *callee, const Ast *call,
                  const Origin *origin);

void take_shortcuts(Compiler *c);

#endif
