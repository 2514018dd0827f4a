// Do not edit. Tangled from chapters 21

/* Fusing the instructions that fetch an operand, or that store or test a
 * result, into the instruction that does the work. */
#include "compiler/compiler.h"
#include "compiler/forms.h"

uint32_t handler_for(Op op, unsigned form) {
#define AS_CHOICE(op, handler, a, b, c, to) \
    case OP_##op * 256 + FORM(a, b, c, to): \
        return FORM_NAME(op, handler, a, b, c, to);
    switch (op * 256 + form) {
        EACH_FORM(AS_CHOICE)
    default: return 0;
    }
}

static bool try_form(Instruction *instruction, unsigned extra) {
    if (!handler_for(instruction->op, instruction->form + extra))
        return false;
    instruction->form += extra;
    return true;
}

static void fuse_destination(Instruction *instruction) {
    Instruction *next = instruction->next;
    while (next && next->op == OP_NOTHING)
        next = next->next;
    bool fused = false;
    if (next && next->op == OP_SET_LOCAL)
        fused = try_form(instruction, FORM(S, S, S, LOCAL));
    if (next && is_test(next))
        fused = try_form(instruction, FORM(S, S, S, JUMP));
    if (fused &&
        next->op == OP_JUMP_IF_FALSE) /* opposites are listed in pairs */
        instruction->op = OP_EQUAL + ((instruction->op - OP_EQUAL) ^ 1);
    if (fused) {
        instruction->destination = next;
        next->op = OP_NOTHING;
    }
}

/* A value that will be on the stack when the code runs. */
typedef struct Pending {
    Instruction *producer;
    uint32_t calls; /* how many calls and global stores came before it */
} Pending;

/* A stretch of code with no label or jump inside. */
typedef struct Stretch {
    Compiler *compiler;
    Pending *stack;
    uint32_t height, calls;
} Stretch;

/* Whether a call could assign the variable that this instruction reads. */
static bool calls_can_change(const Compiler *c, const Instruction *read) {
    return reads_global(c, read->op) &&
           (!c->environment->sealed ||
            table_find(&c->assigned, small(read->number)));
}

/* Whether the instruction's handlers may assume what they do of a constant. */
static bool suits(const Instruction *instruction, Value constant) {
    if (instruction->op == OP_EQUAL || instruction->op == OP_NOT_EQUAL)
        return !is_reference(constant);
    return instruction->op < OP_ADD || instruction->op > OP_LESS_EQUAL ||
           is_small(constant);
}

/* Tries to borrow operand `index`, which lies `depth` from the top. */
static void borrow(Stretch *s, Instruction *instruction, unsigned index,
                   uint32_t depth) {
    if (depth >= s->height)
        return;
    Pending pending = s->stack[s->height - 1 - depth];
    Instruction *read = pending.producer;
    unsigned source = read->op == OP_GET_LOCAL    ? FROM_L
                      : read->op == OP_CONSTANT   ? FROM_K
                      : read->op == OP_GET_GLOBAL ? FROM_G
                                                  : FROM_S;
    if (source == FROM_K && !suits(instruction, read->value))
        return;
    bool is_argument =
        instruction->op == OP_APPEND || instruction->op == OP_PICK;
    if (pending.calls != s->calls &&
        (is_argument || calls_can_change(s->compiler, read)))
        return;
    if (instruction->op == OP_CALL && calls_can_change(s->compiler, read))
        source = FROM_G;
    if (source != FROM_S && try_form(instruction, source << 2 * index)) {
        instruction->sources[index] = read;
        read->op = OP_NOTHING;
    }
}

static void fuse_sources(Stretch *s, Instruction *instruction) {
    uint32_t pops = pops_of(instruction);
    if (instruction->op == OP_CALL || instruction->op == OP_NEW) {
        borrow(s, instruction, 0, instruction->number);
    } else {
        for (unsigned i = 0; i < pops && i < 3; i++)
            borrow(s, instruction, i, i);
    }
    s->height = pops < s->height ? s->height - pops : 0;
}

void fuse(Compiler *c) {
    Scope *scope = c->scope;
    Stretch s = {.compiler = c,
                 .stack =
                     compiler_alloc(c, &scope->arena,
                                    (scope->max_depth + 1) * sizeof(Pending))};
    for (Instruction *i = scope->head.next; i; i = i->next) {
        if (i->op == OP_NOTHING)
            continue;
        fuse_destination(i);
        fuse_sources(&s, i);
        if (i->form / 64 == TO_LOCAL && i->form / 4 % 4 == FROM_L &&
            i->sources[1]->number == i->destination->number)
            try_form(i, FORM(S, S, S, SAME) - FORM(S, S, S, LOCAL));
        s.calls += is_call(i) || i->op == OP_SET_GLOBAL;
        for (unsigned n = 0; n < op_info[i->op].pushes; n++)
            s.stack[s.height++] = (Pending){i, s.calls};
        bool branches = i->op == OP_LABEL || i->op == OP_RETURN || is_jump(i);
        if (branches || i->destination || i->op == OP_SET_LOCAL)
            s.height = 0;
        if (i->op == OP_LEAVE || i->op == OP_POP)
            s.height = 0;
    }
}
