/* The one error vocabulary. A function that can fail returns a Status and describes the failure in an Error
 * that its caller owns; outputs are unspecified after a failure unless the header says otherwise. */
#pragma once

typedef enum {
    STATUS_OK,
    STATUS_MALFORMED,       /* HTTP 400 */
    STATUS_UNAUTHENTICATED, /* 401 */
    STATUS_FORBIDDEN,       /* 403 */
    STATUS_NOT_FOUND,       /* 404 */
    STATUS_WRONG_METHOD,    /* 405 */
    STATUS_CONFLICT,        /* 409 */
    STATUS_TOO_LARGE,       /* 413 */
    STATUS_ILLEGAL,         /* 422 */
    STATUS_TOO_FAST,        /* 429 */
    STATUS_UNAVAILABLE,     /* 503: a service we depend on is away; trying again may work */
    STATUS_INTERRUPTED,     /* 503: the work was asked to stop, which is no failure */
    STATUS_INTERNAL,        /* 500 */
} Status;

typedef struct {
    Status status;
    const char *code;  /* a string literal in snake_case; the client's catalogue translates it */
    char message[400]; /* one English sentence that names the cause; always valid UTF-8 */
    int retry_after_s; /* 0 when there is no advice */
} Error;

/* Fills `error`. The arguments may point into its previous message. */
void error_set(Error *error, Status status, const char *code, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* `return FAIL(error, STATUS_ILLEGAL, "not_your_turn", "It is %s's turn.", name);` */
#define FAIL(error, status, ...) (error_set((error), (status), __VA_ARGS__), (status))

/* Returns from the calling function when `call` fails. */
#define TRY(call)                                                                                            \
    do {                                                                                                     \
        Status tried_status = (call);                                                                        \
        if (tried_status != STATUS_OK) {                                                                     \
            return tried_status;                                                                             \
        }                                                                                                    \
    } while (0)
