// Do not edit. Tangled from chapters B

/* Tables as aligned text, which is also Markdown. */
#ifndef REPORT_GRID_H
#define REPORT_GRID_H

#include <stdio.h>

constexpr int GRID_CELL = 256;
constexpr int GRID_COLUMNS = 32;

/* Writes one cell's text, of fewer than GRID_CELL bytes. Row 0 is the heading.
 * It is called twice for each cell: to measure and to print. */
typedef void GridCell(void *data, size_t row, size_t column, char *cell);

void grid_print(FILE *out, size_t rows, size_t columns, GridCell *fill,
                void *data);

#endif
