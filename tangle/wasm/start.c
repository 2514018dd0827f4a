// Do not edit. Tangled from chapters I

/* What the command needs in order to run under WebAssembly. */
#include "cli/command.h"
#include "report/report.h"

#include <stdlib.h>
#include <unistd.h>

static bool as_json;

int command_main(int argc, char **argv);

int main(int argc, char **argv) {
    as_json = strcmp(parse_options(argc, argv).format, "json") == 0;
    optind = 0; /* so that they can be parsed again */
    return command_main(argc, argv);
}

int repl(GcVm *vm) {
    return WRONG_CALL;
}

[[noreturn]] void give_up(void *target) {
    static char text[GC_ERROR_TEXT_MAX];
    const GcError *error = ((Escape *)target)->error;
    gc_error_format(error, text, sizeof text);
    if (as_json)
        error_print_json(stdout, error, (Text){"", 0});
    else
        fputs(text, stderr);
    exit(PROGRAM_ERROR);
}
