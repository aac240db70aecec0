#include "lib/base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "lib/base/utf8.h"

enum { MESSAGE_SIZE = 1024 };

static _Thread_local char context[64] = "-";

void log_context(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
}

/* `quoted` has room for twice the text. */
static const char *quote(const char *text, char *quoted) {
    char *out = quoted;
    for (const char *c = text; *c; c++) {
        if (*c == '"' || *c == '\\') {
            *out++ = '\\';
        }
        *out++ = *c;
    }
    *out = '\0';
    return quoted;
}

void log_line(LogLevel level, const char *format, ...) {
    static const char *const LEVELS[] = {"info", "warning", "error"};
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (char *c = message; *c; c++) {
        if ((unsigned char)*c < ' ') {
            *c = ' ';
        }
    }
    utf8_repair(message);
    struct timespec now;
    struct tm utc;
    char stamp[24];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    long millis = now.tv_nsec / 1000000;
    if (!getenv("SUPERVISOR_ENABLED")) {
        fprintf(stderr, "%s.%03ldZ %s [%s] %s\n", stamp, millis, LEVELS[level], context, message);
        return;
    }
    char quoted_context[2 * sizeof context], quoted_message[2 * MESSAGE_SIZE];
    fprintf(stderr, "{\"time\":\"%s.%03ldZ\",\"level\":\"%s\",\"context\":\"%s\",\"message\":\"%s\"}\n",
            stamp, millis, LEVELS[level], quote(context, quoted_context), quote(message, quoted_message));
}
