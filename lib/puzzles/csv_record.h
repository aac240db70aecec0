/* Splits one record of delimited text, quoted as RFC 4180 says, with any of the three line endings. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_RECORD_BYTES = 8192, MAX_RECORD_FIELDS = 64 };

typedef struct {
    char *fields[MAX_RECORD_FIELDS]; /* trimmed; further ones are dropped */
    int field_count;
    size_t length; /* of the record in the input, its line ending included */
    int line_count;
    bool open_quote; /* a quote is never closed, and so the record was ended with its first line */
    bool too_long;   /* it has no end within MAX_RECORD_BYTES */
    char text[MAX_RECORD_BYTES + 1];
} CsvRecord;

/* `bytes` must hold more than MAX_RECORD_BYTES, or else all that is left of the input. */
void csv_record_split(CsvRecord *record, const char *bytes, size_t available, char delimiter);
bool csv_record_is_blank(const CsvRecord *record);
