#include "lib/store/outbox.h"

#include <stdlib.h>

#include "lib/base/log.h"
#include "lib/base/macros.h"
#include "lib/store/job_stream.h"
#include "lib/store/listener.h"

/* An engine that finishes a job takes the next unasked, so a large batch needs only enough word to start
 * each. */
enum { MAX_DISPATCHES = 16 };

typedef struct Letter {
    const char *path;
    const char *body;
    struct Letter *next;
} Letter;

struct Outbox {
    bool held;
    Letter *first, *last;
    int dispatches[JOB_CLASS_COUNT];
    Listener listener;
    JobStream stream;
};

Outbox *outbox_create(void) {
    Outbox *outbox = must_realloc(NULL, sizeof *outbox);
    *outbox = (Outbox){0};
    return outbox;
}

void outbox_free(Outbox *outbox) {
    listener_close(&outbox->listener);
    job_stream_close(&outbox->stream);
    free(outbox);
}

void outbox_publish(Store *store, const char *channel, const char *body) {
    Outbox *outbox = store->outbox;
    Letter *letter = ARENA_NEW(store->arena, Letter, 1);
    *letter = (Letter){arena_printf(store->arena, "/publish/%s", channel), body};
    *(outbox->last ? &outbox->last->next : &outbox->first) = letter;
    outbox->last = letter;
    if (!outbox->held) {
        outbox_release(outbox);
    }
}

void outbox_dispatch(Outbox *outbox, JobClass class) {
    outbox->dispatches[class]++;
    if (!outbox->held) {
        outbox_release(outbox);
    }
}

void outbox_hold(Outbox *outbox) {
    outbox->held = true;
}

void outbox_release(Outbox *outbox) {
    for (const Letter *letter = outbox->first; letter; letter = letter->next) {
        if (!listener_request(&outbox->listener, letter->body ? "POST" : "DELETE", letter->path,
                              letter->body ? letter->body : "")) {
            log_warning("nginx did not take a push to %s.", letter->path);
            break;
        }
    }
    for (int class = 0; class < JOB_CLASS_COUNT; class ++) {
        for (int i = 0; i < MIN(outbox->dispatches[class], MAX_DISPATCHES); i++) {
            job_stream_send(&outbox->stream, class);
        }
    }
    outbox_discard(outbox);
}

void outbox_discard(Outbox *outbox) {
    *outbox = (Outbox){.listener = outbox->listener, .stream = outbox->stream};
}
