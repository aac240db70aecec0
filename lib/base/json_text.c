/* Writing JSON. Jansson's own writer, which checks for cycles and decodes every character, took a fifth of
 * the time of a move. */
#include <stdio.h>
#include <string.h>

#include "lib/base/json.h"

/* An array that begins with this very value holds one string, which is JSON already. */
static json_t verbatim_mark = {JSON_NULL, (size_t)-1};

json_t *json_verbatim(Text *text) {
    json_t *array = json_array();
    json_push(array, &verbatim_mark);
    json_push(array, json_stringn_nocheck(text_string(text), text->length));
    text_free(text);
    return array;
}

static void write_string(Text *out, const char *string, size_t length) {
    static const char NAMED[] = "\"\\\b\f\n\r\t", NAMES[] = "\"\\bfnrt";
    text_add_char(out, '"');
    size_t written = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)string[i];
        if (byte >= ' ' && byte != '"' && byte != '\\') {
            continue;
        }
        text_append(out, string + written, i - written);
        written = i + 1;
        const char *named = byte ? strchr(NAMED, byte) : NULL;
        text_printf(out, named ? "\\%c" : "\\u%04X", named ? NAMES[named - NAMED] : byte);
    }
    text_append(out, string + written, length - written);
    text_add_char(out, '"');
}

static void write_real(Text *out, double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.10g", value);
    text_add(out, digits);
    if (!strpbrk(digits, ".e")) {
        text_add(out, ".0");
    }
}

/* It calls itself as deep as the value nests, which Jansson's reader limits. */
void json_write(Text *out, const json_t *value) {
    const char *separator = "", *key;
    json_t *member;
    switch (value ? json_typeof(value) : JSON_NULL) {
    case JSON_OBJECT:
        text_add_char(out, '{');
        json_object_foreach((json_t *)value, key, member) {
            text_add(out, separator);
            write_string(out, key, strlen(key));
            text_add_char(out, ':');
            json_write(out, member);
            separator = ",";
        }
        text_add_char(out, '}');
        break;
    case JSON_ARRAY:
        if (json_array_get(value, 0) == &verbatim_mark) {
            text_add(out, json_string_value(json_array_get(value, 1)));
            break;
        }
        text_add_char(out, '[');
        for (size_t i = 0, count = json_array_size(value); i < count; i++) {
            text_add(out, i ? "," : "");
            json_write(out, json_array_get(value, i));
        }
        text_add_char(out, ']');
        break;
    case JSON_STRING:
        write_string(out, json_string_value(value), json_string_length(value));
        break;
    case JSON_INTEGER:
        text_add_int(out, json_integer_value(value));
        break;
    case JSON_REAL:
        write_real(out, json_real_value(value));
        break;
    default:
        text_add(out, json_is_true(value) ? "true" : json_is_false(value) ? "false" : "null");
    }
}
