#include "platform/db/outbox.h"

#include <stdlib.h>
#include <string.h>

#include "lib/base/log.h"
#include "lib/base/macros.h"
#include "platform/db/identity.h"
#include "platform/push/http_pipeline.h"
#include "platform/queue/job_stream.h"

/* An engine that finishes a job takes the next unasked, so a large batch needs only enough word to start
 * each. */
enum { MAX_DISPATCHES = 16 };

typedef struct Letter {
    const char *path;
    const char *body;
    struct Letter *next;
} Letter;

typedef struct Hold {
    Letter *last_before;
    struct Hold *outer;
} Hold;

struct Outbox {
    Hold *hold;
    Letter *first, *last;
    int dispatches[JOB_CLASS_COUNT];
    HttpClient client;
    HttpPipeline pipeline;
    JobStream stream;
    const char *namespace;
};

Outbox *outbox_create(void) {
    Outbox *outbox = must_realloc(NULL, sizeof *outbox);
    *outbox = (Outbox){0};
    return outbox;
}

void outbox_free(Outbox *outbox) {
    outbox_discard(outbox);
    http_client_close(&outbox->client);
    http_pipeline_close(&outbox->pipeline);
    job_stream_close(&outbox->stream);
    free(outbox);
}

static void note_if_lost(const Letter *letter, int status) {
    Error error;
    bool had_no_sockets = !letter->body && status == 404;
    if (!had_no_sockets && http_client_verdict(status, &error) != STATUS_OK) {
        log_warning("A push to %s was lost. %s", letter->path, error.message);
    }
}

static void send_letters(Outbox *outbox) {
    for (const Letter *letter = outbox->first; letter; letter = letter->next) {
        int status = http_client_request(&outbox->client, letter->body ? "POST" : "DELETE", letter->path,
                                         letter->body ? letter->body : "");
        note_if_lost(letter, status);
        if (!status) {
            break;
        }
    }
}

static void send_unless_held(Store *store) {
    Outbox *outbox = store->outbox;
    if (outbox->hold) {
        return;
    }
    send_letters(outbox);
    for (int class = 0; class < JOB_CLASS_COUNT; class ++) {
        for (int i = 0; i < MIN(outbox->dispatches[class], MAX_DISPATCHES); i++) {
            job_stream_send(&outbox->stream, outbox->namespace, class);
        }
    }
    outbox_discard(outbox);
}

void outbox_publish(Store *store, const char *channel, const char *body) {
    Outbox *outbox = store->outbox;
    Letter *letter = ARENA_NEW(store->arena, Letter, 1);
    *letter = (Letter){arena_printf(store->arena, "/publish/%s", channel), body};
    *(outbox->last ? &outbox->last->next : &outbox->first) = letter;
    outbox->last = letter;
    send_unless_held(store);
}

void outbox_end_hold_at_once(Store *store) {
    Outbox *outbox = store->outbox;
    while (!outbox->hold->outer && outbox->first && outbox->first->body) {
        const Letter *letter = outbox->first;
        HttpPost posts[MAX_PIPELINED];
        int count = 0;
        for (; count < MAX_PIPELINED && outbox->first && outbox->first->body;
             outbox->first = outbox->first->next) {
            posts[count++] = (HttpPost){outbox->first->path, outbox->first->body};
        }
        http_pipeline_post(&outbox->pipeline, posts, count);
        for (int i = 0; i < count; i++, letter = letter->next) {
            note_if_lost(letter, posts[i].status);
        }
    }
    outbox_end_hold(store, true);
}

void outbox_dispatch(Store *store, JobClass class) {
    if (site_namespace(store, &store->outbox->namespace) == STATUS_OK) {
        store->outbox->dispatches[class]++;
        send_unless_held(store);
    }
}

void outbox_hold(Store *store) {
    Outbox *outbox = store->outbox;
    Hold *hold = must_realloc(NULL, sizeof *hold);
    *hold = (Hold){outbox->last, outbox->hold};
    outbox->hold = hold;
}

static void drop_hold(Outbox *outbox) {
    Hold *outer = outbox->hold->outer;
    free(outbox->hold);
    outbox->hold = outer;
}

/* Word of a job that was rolled back only makes a daemon look, so it may stay. */
void outbox_end_hold(Store *store, bool keep) {
    Outbox *outbox = store->outbox;
    if (!outbox->hold) {
        return;
    }
    if (!keep) {
        outbox->last = outbox->hold->last_before;
        *(outbox->last ? &outbox->last->next : &outbox->first) = NULL;
    }
    drop_hold(outbox);
    send_unless_held(store);
}

void outbox_discard(Outbox *outbox) {
    while (outbox->hold) {
        drop_hold(outbox);
    }
    outbox->first = outbox->last = NULL;
    outbox->namespace = NULL;
    memset(outbox->dispatches, 0, sizeof outbox->dispatches);
}
