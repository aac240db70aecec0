/* What a Store sends to Nchan and Redis, held back while a transaction is open. Private to this folder. */
#pragma once

#include "lib/store/jobs.h"

typedef struct Outbox Outbox;

Outbox *outbox_create(void);
void outbox_free(Outbox *outbox);

/* `body` must last until it is sent. A NULL body closes the channel. */
void outbox_publish(Store *store, const char *channel, const char *body);
void outbox_dispatch(Outbox *outbox, JobClass class);

void outbox_hold(Outbox *outbox);
/* Each ends the hold: one sends what was held, and the other forgets it. */
void outbox_release(Outbox *outbox);
void outbox_discard(Outbox *outbox);
