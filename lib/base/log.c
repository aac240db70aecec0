#include "lib/base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

static _Thread_local char context[64] = "-";

void log_context(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
}

void log_line(LogLevel level, const char *format, ...) {
    static const char *const LEVELS[] = {"info", "warning", "error"};
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (char *c = message; *c; c++) {
        if ((unsigned char)*c < ' ') {
            *c = ' ';
        }
    }
    struct timespec now;
    struct tm utc;
    char stamp[24];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    fprintf(stderr, "%s.%03ldZ %s [%s] %s\n", stamp, now.tv_nsec / 1000000, LEVELS[level], context, message);
}
