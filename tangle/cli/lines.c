// Do not edit. Tangled from chapters H

/* Reading lines from a terminal, through libedit if it is installed. */
#include "cli/command.h"

#include <dlfcn.h>
#include <locale.h>
#include <stdlib.h>

#ifndef LIBEDIT
#define LIBEDIT "libedit.so.2"
#endif

static char *(*edit_line)(const char *prompt);
static int (*add_history)(const char *line);

void open_editor(void) {
    void *library = dlopen(LIBEDIT, RTLD_NOW);
    if (!library)
        return;
    setlocale(LC_CTYPE, "");
    *(void **)&edit_line = dlsym(library, "readline");
    *(void **)&add_history = dlsym(library, "add_history");
}

char *read_line(const char *prompt) {
    char *line = nullptr;
    fflush(stdout);
    if (edit_line && add_history) {
        line = edit_line(prompt);
        if (line && line[0])
            add_history(line);
        return line;
    }
    fputs(prompt, stdout);
    fflush(stdout);
    size_t size = 0;
    clearerr(stdin);
    if (getline(&line, &size, stdin) < 0) {
        free(line);
        return nullptr;
    }
    line[strcspn(line, "\n")] = '\0';
    return line;
}
