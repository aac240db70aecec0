#include "lib/base/status.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "lib/base/utf8.h"

void error_set(Error *error, Status status, const char *code, const char *format, ...) {
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    utf8_repair(message);
    *error = (Error){.status = status, .code = code};
    memcpy(error->message, message, strlen(message) + 1);
}
