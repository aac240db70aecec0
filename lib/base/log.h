/* One line per event on stderr: time, level, the current request or job, message; as JSON under the
 * supervisor. Safe from any thread. Control characters are replaced, so that users' text cannot forge a line.
 */
#pragma once

typedef enum { LOG_LEVEL_INFO, LOG_LEVEL_WARNING, LOG_LEVEL_ERROR } LogLevel;

void log_line(LogLevel level, const char *format, ...) __attribute__((format(printf, 2, 3)));
#define log_info(...) log_line(LOG_LEVEL_INFO, __VA_ARGS__)
#define log_warning(...) log_line(LOG_LEVEL_WARNING, __VA_ARGS__)
#define log_error(...) log_line(LOG_LEVEL_ERROR, __VA_ARGS__)

/* Names what this thread is working on, in each of its following lines. */
void log_context(const char *format, ...) __attribute__((format(printf, 1, 2)));
