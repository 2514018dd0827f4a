// Do not edit. Tangled from chapters D

#include "compiler/listing.h"
#include "compiler/bytecode.h"

#include <inttypes.h>

static void list_string(FILE *out, Text text) {
    constexpr int SHOWN = 24;
    fputs(" \"", out);
    for (size_t i = 0; i < text.length && i < SHOWN; i++) {
        unsigned char c = (unsigned char)text.bytes[i];
        bool plain = c >= ' ' && c < 0x7F && c != '"' && c != '\\';
        fprintf(out, plain ? "%c" : "\\x%02x", c);
    }
    fputs(text.length > SHOWN ? "\"..." : "\"", out);
}

static const uint32_t *list_value(FILE *out, const uint32_t *pc) {
    Value value = read_wide(pc);
    if (is_string(value))
        list_string(out, string_text(&value));
    else if (is_integer(value))
        fprintf(out, " %" PRId64, integer_of(value));
    else if (kind_of(value) == KIND_BUILTIN)
        fprintf(out, " builtin %" PRIu64, value / 256);
    else
        fputs(value == NULL_VALUE   ? " null"
              : value == TRUE_VALUE ? " true"
                                    : " false",
              out);
    return pc + 2;
}

static const uint32_t *list_operand(FILE *out, const Function *function,
                                    const uint32_t *pc, char operand) {
    if (operand == 'v')
        return list_value(out, pc);
    if (operand == 'n')
        fprintf(out, " %" PRIu32, *pc);
    else if (operand == 'j')
        fprintf(out, " to %td", pc + (int32_t)*pc - function->code);
    else if (operand == 'f')
        fprintf(out, " %s", ((const Function *)(uintptr_t)read_wide(pc))->name);
    return pc + operand_words(operand);
}

const uint32_t *list_instruction(FILE *out, const Function *function,
                                 const uint32_t *pc) {
    uint32_t word = *pc;
    pc += HEAD;
    const OpInfo *info = &op_info[op_in(word)];
    fputs(info->name, out);
    for (unsigned sources = sources_in(word); sources != 0; sources /= 4) {
        static const char *const names[] = {" stack", " local", "", " global"};
        fputs(names[sources % 4], out);
        if (sources % 4 != FROM_S)
            pc = list_operand(out, function, pc,
                              sources % 4 == FROM_K ? 'v' : 'n');
        fputs(sources >= 4 || info->operands[0] ? "," : "", out);
    }
    for (const char *operand = info->operands; *operand; operand++)
        pc = list_operand(out, function, pc, *operand);
    if (destination_in(word) != TO_STACK) {
        bool jumps = destination_in(word) == TO_JUMP;
        fputs(jumps ? " then jump" : " into local", out);
        pc = list_operand(out, function, pc, jumps ? 'j' : 'n');
    }
    return pc;
}

static void print_count(FILE *out, uint32_t count, const char *noun,
                        const char *after) {
    fprintf(out, "%" PRIu32 " %s%s%s", count, noun, count == 1 ? "" : "s",
            after);
}

void list_program(FILE *out, const Program *program) {
    for (const Function *f = program->functions; f; f = f->next) {
        fprintf(out, "%s%s: ", f == program->functions ? "" : "\n", f->name);
        print_count(out, f->arity, "parameter", ", ");
        print_count(out, f->locals, "other variable", "\n");
        for (const uint32_t *pc = f->code; pc < f->code + f->length;) {
            fprintf(out, "%5td  ", pc - f->code);
            pc = list_instruction(out, f, pc);
            fputc('\n', out);
        }
    }
}
