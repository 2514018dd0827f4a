// Do not edit. Tangled from chapters H

/* What the parts of the monkey command share. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "vm/vm.h"

#include <stdio.h>

enum { SUCCESS, PROGRAM_ERROR, WRONG_CALL }; /* exit statuses */

typedef struct Options {
    const char *command; /* "run", "report" or "disasm" */
    const char *path, *code; /* at most one of them */
    const char *format;
    uint64_t max_heap, max_instructions; /* the second is 0 for no limit */
    bool stress, stats;
} Options;

/* Exits on a wrong call, and after --help or --version. */
Options parse_options(int argc, char **argv);

/* The caller frees the text. On failure it is nullptr, after a message. */
Source read_source(const char *path);

/* A GcWriter for a FILE. */
bool write_to_file(void *file, const char *bytes, size_t length);

/* Prints the VM's error, and returns PROGRAM_ERROR. */
int print_error(const GcVm *vm);

/* Runs the source, and prints a result other than null if `echo` is set. */
int run_source(GcVm *vm, const Source *source, bool echo);
int repl(GcVm *vm);

void start_statistics(GcHeap *heap);
void print_statistics(const GcHeap *heap);

/* Flushes standard output. If it has failed, says why and returns false. */
bool finish_output(void);

void open_editor(void);

/* A line to be freed, with no newline; nullptr at the end or on a signal. */
char *read_line(const char *prompt);

int run_report(GcVm *vm, const Source *source, const char *format);

#endif
