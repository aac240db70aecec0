/* What a Store sends to Nchan and Redis, held back while a transaction is open. Private to this folder. */
#pragma once

#include "platform/queue/jobs.h"

typedef struct Outbox Outbox;

Outbox *outbox_create(void);
void outbox_free(Outbox *outbox);

/* `body` must last until it is sent. A NULL body closes the channel. */
void outbox_publish(Store *store, const char *channel, const char *body);
void outbox_dispatch(Store *store, JobClass class);

/* Holds nest. Ending one forgets what it held, unless `keep`; ending the outermost sends what is left. */
void outbox_hold(Store *store);
void outbox_end_hold(Store *store, bool keep);
/* Keeps what it held. If it is the outermost, the letters go in one write. */
void outbox_end_hold_at_once(Store *store);
/* Ends every hold, and sends nothing. */
void outbox_discard(Outbox *outbox);
