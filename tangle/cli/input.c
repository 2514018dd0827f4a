// Do not edit. Tangled from chapters H

/* Reading a source. */
#include "cli/command.h"

#include <errno.h>
#include <stdlib.h>

/* Stops just past the limit, which the lexer will then report. */
static bool copy_bounded(FILE *from, FILE *to) {
    char block[4096];
    for (size_t total = 0; !feof(from) && total <= GC_SOURCE_MAX;) {
        size_t size = fread(block, 1, sizeof block, from);
        total += size;
        if (ferror(from) || fwrite(block, 1, size, to) != size)
            return false;
    }
    return true;
}

Source read_source(const char *path) {
    bool is_input = strcmp(path, "-") == 0;
    char *text = nullptr;
    size_t length = 0;
    FILE *file = is_input ? stdin : fopen(path, "rb");
    FILE *memory = file ? open_memstream(&text, &length) : nullptr;
    int problem = memory && copy_bounded(file, memory) ? 0 : errno;
    if (memory && fclose(memory) != 0)
        problem = errno;
    if (file && !is_input)
        fclose(file);
    if (problem || !text) {
        fprintf(stderr, "monkey: cannot read %s: %s\n", path,
                strerror(problem));
        free(text);
        text = nullptr;
    }
    return (Source){is_input ? "<stdin>" : path, text, length};
}
