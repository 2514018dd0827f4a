// Do not edit. Tangled from chapters B

#include "report/grid.h"

/* The number of characters in UTF-8 text. */
static int width_of(const char *text) {
    int width = 0;
    for (; *text; text++)
        width += (*text & 0xC0) != 0x80;
    return width;
}

static void print_rule(FILE *out, const int *widths, size_t columns) {
    for (size_t column = 0; column < columns; column++) {
        fputc('|', out);
        for (int i = 0; i < widths[column] + 2; i++)
            fputc('-', out);
    }
    fputs("|\n", out);
}

void grid_print(FILE *out, size_t rows, size_t columns, GridCell *fill,
                void *data) {
    int widths[GRID_COLUMNS] = {};
    char cell[GRID_CELL];
    for (size_t i = 0; i < rows * columns; i++) {
        fill(data, i / columns, i % columns, cell);
        if (width_of(cell) > widths[i % columns])
            widths[i % columns] = width_of(cell);
    }
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            fill(data, row, column, cell);
            fprintf(out, "| %s%*s ", cell, widths[column] - width_of(cell), "");
        }
        fputs("|\n", out);
        if (row == 0)
            print_rule(out, widths, columns);
    }
}
