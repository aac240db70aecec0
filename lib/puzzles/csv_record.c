#include "lib/puzzles/csv_record.h"

#include "lib/base/macros.h"
#include "lib/base/text.h"

static void end_field(CsvRecord *record, char *start, char *end) {
    *end = '\0';
    if (record->field_count < MAX_RECORD_FIELDS) {
        record->fields[record->field_count++] = string_trim(start);
    }
}

/* False when the record ends inside quotes. */
static bool split(CsvRecord *record, const char *bytes, size_t available, char delimiter,
                  bool honour_quotes) {
    size_t limit = MIN(available, (size_t)MAX_RECORD_BYTES), at = 0;
    char *field = record->text, *out = field;
    bool quoted = false, ended = false;
    record->field_count = 0;
    record->line_count = 1;

    while (at < limit && !ended) {
        char byte = bytes[at++];
        bool next_is_newline = at < available && bytes[at] == '\n';
        if (quoted && byte == '"') {
            quoted = at < limit && bytes[at] == '"';
            if (quoted) {
                *out++ = bytes[at++];
            }
        } else if (quoted) {
            record->line_count += byte == '\n' || (byte == '\r' && !next_is_newline);
            *out++ = byte ? byte : '?';
        } else if (byte == '\r' || byte == '\n') {
            at += byte == '\r' && next_is_newline;
            ended = true;
        } else if (byte == delimiter) {
            end_field(record, field, out++);
            field = out;
        } else if (byte == '"' && out == field && honour_quotes) {
            quoted = true;
        } else if (byte != ' ' || out != field) {
            *out++ = byte ? byte : '?';
        }
    }
    end_field(record, field, out);
    record->length = at;
    record->too_long = !ended && at < available;
    return !quoted;
}

void csv_record_split(CsvRecord *record, const char *bytes, size_t available, char delimiter) {
    record->open_quote = !split(record, bytes, available, delimiter, true);
    if (record->open_quote) {
        split(record, bytes, available, delimiter, false);
    }
}

bool csv_record_is_blank(const CsvRecord *record) {
    for (int i = 0; i < record->field_count; i++) {
        if (record->fields[i][0]) {
            return false;
        }
    }
    return !record->too_long;
}
