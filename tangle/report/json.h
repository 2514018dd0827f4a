// Do not edit. Tangled from chapters F

/* Writing JSON. `name` is the member's name, or nullptr inside an array. */
#ifndef REPORT_JSON_H
#define REPORT_JSON_H

#include "value/string.h"

#include <stdio.h>

typedef struct Json {
    FILE *out;
    bool after_item; /* so that the next one needs a comma */
} Json;

void json_open(Json *json, const char *name, char bracket);
void json_close(Json *json, char bracket);
void json_number(Json *json, const char *name, size_t number);
void json_text(Json *json, const char *name, Text text);
void json_words(Json *json, const char *name, const char *words);

/* Writes null for id 0. */
void json_id(Json *json, const char *name, uint32_t id);

#endif
