// Do not edit. Tangled from chapters C

/* The text that Monkey shows for a value. */
#ifndef VALUE_DISPLAY_H
#define VALUE_DISPLAY_H

#include "value/string.h"

/* Text under construction. Its owner frees `bytes` as a buffer. */
typedef struct Builder {
    GcHeap *heap;
    char *bytes;
    size_t length, capacity;
} Builder;

bool builder_add(Builder *builder, Text text);

/* Appends the value's text. Each element costs one of *fuel, if that is given.
 * Returns false if memory ran out or *fuel went below zero. */
bool display(Builder *builder, Value value, int64_t *fuel);

/* Removes the number's last digit, and returns it as a character. */
GC_INLINE char take_digit(uint64_t *number) {
    char digit = (char)('0' + *number % 10);
    *number /= 10;
    return digit;
}

/* Writes a number so that it ends just before `end`; it needs 20 bytes. */
Text format_integer(int64_t number, char *end);

#endif
