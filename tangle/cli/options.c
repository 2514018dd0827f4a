// Do not edit. Tangled from chapters H

/* The command line. */
#include "cli/command.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>

static const char version[] = "monkey 0.1.0\n";
static const char help[] =
    "usage: monkey [run] FILE      run a program; - is standard input\n"
    "       monkey -e CODE         run CODE and print its result\n"
    "       monkey                 start a REPL, or run standard input\n"
    "       monkey report FILE     run, collect once, and explain it\n"
    "       monkey disasm FILE     show the bytecode\n"
    "\n"
    "  --format text|json|dot   the form of a report\n"
    "  --max-heap SIZE          limit memory: 64M, say; the default is 2G\n"
    "  --max-instructions N     stop after about N instructions\n"
    "  --gc-stress              collect before every allocation\n"
    "  --gc-stats               print collections, pauses and peak bytes\n"
    "  --help, --version\n";

[[noreturn, gnu::format(printf, 1, 2)]]
static void wrong_call(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("monkey: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\nTry 'monkey --help'.\n", stderr);
    va_end(arguments);
    exit(WRONG_CALL);
}

[[noreturn]] static void say_and_exit(const char *text) {
    fputs(text, stdout);
    exit(finish_output() ? SUCCESS : PROGRAM_ERROR);
}

/* A whole number from 1 to `most`, perhaps with one of the `units`, which are
 * successive powers of 1024. Returns 0 if the text is anything else. */
static uint64_t parse_number(const char *text, const char *units,
                             uint64_t most) {
    char *end = nullptr;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10), scale = 1;
    const char *unit =
        *end ? strchr(units, toupper((unsigned char)*end)) : nullptr;
    for (const char *step = units; unit && step <= unit; step++)
        scale *= 1024;
    bool valid = isdigit((unsigned char)text[0]) && errno == 0 &&
                 end[unit != nullptr] == '\0';
    return valid && number <= most / scale ? number * scale : 0;
}

static void set_option(Options *options, int letter, const char *value) {
    switch (letter) {
    case 'h': say_and_exit(help);
    case 'V': say_and_exit(version);
    case 'S': options->stress = true; break;
    case 's': options->stats = true; break;
    case 'f': options->format = value; break;
    case 'e':
        if (options->code)
            wrong_call("-e can be given only once");
        options->code = value;
        break;
    case 'm':
        options->max_heap = parse_number(value, "KMG", GC_VM_HEAP_MAX);
        if (!options->max_heap)
            wrong_call("--max-heap needs a size like 64M, up to 16G, not '%s'",
                       value);
        break;
    default:
        options->max_instructions = parse_number(value, "", INT64_MAX);
        if (!options->max_instructions)
            wrong_call("--max-instructions needs a positive number, not '%s'",
                       value);
    }
}

static bool is_one_of(const char *word, const char *a, const char *b,
                      const char *c) {
    return strcmp(word, a) == 0 || strcmp(word, b) == 0 || strcmp(word, c) == 0;
}

static void set_operands(Options *options, char **words) {
    bool named = *words && is_one_of(*words, "run", "report", "disasm");
    options->command = named ? *words++ : "run";
    if (*words && !options->code)
        options->path = *words++;
    if (*words)
        wrong_call("unexpected argument '%s'", *words);
    if (named && !options->path && !options->code)
        wrong_call("%s needs a file", options->command);
    if (options->format && strcmp(options->command, "report") != 0)
        wrong_call("--format goes with report");
    if (!options->format)
        options->format = "text";
    if (!is_one_of(options->format, "text", "json", "dot"))
        wrong_call("--format needs text, json or dot, not '%s'",
                   options->format);
}

Options parse_options(int argc, char **argv) {
    static const struct option known[] = {
        {"format", required_argument, nullptr, 'f'},
        {"max-heap", required_argument, nullptr, 'm'},
        {"max-instructions", required_argument, nullptr, 'i'},
        {"gc-stress", no_argument, nullptr, 'S'},
        {"gc-stats", no_argument, nullptr, 's'},
        {"help", no_argument, nullptr, 'h'},
        {"version", no_argument, nullptr, 'V'},
        {0}};
    Options options = {.max_heap = GC_VM_HEAP_MAX / 8};
    for (int letter;
         (letter = getopt_long(argc, argv, ":e:h", known, nullptr)) != -1;) {
        if (letter == ':')
            wrong_call("%s needs a value", argv[optind - 1]);
        if (letter == '?' && optopt && strncmp(argv[optind - 1], "--", 2) != 0)
            wrong_call("unknown option '-%c'", optopt);
        if (letter == '?')
            wrong_call("unknown option '%s'", argv[optind - 1]);
        set_option(&options, letter, optarg);
    }
    set_operands(&options, argv + optind);
    return options;
}
