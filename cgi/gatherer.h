/* Takes FastCGI requests from many connections at once, which nginx keeps open. The listening socket is on
 * descriptor 0. A request is read with blocking calls, so nginx must send only short ones this way. */
#pragma once

#include <fcgiapp.h>
#include <signal.h>

typedef struct Gatherer Gatherer;

Gatherer *gatherer_open(void);
void gatherer_close(Gatherer *gatherer);
/* Waits under the signal mask `mask`, and gives up to `most` of the requests that have come, or perhaps none.
 * End each with gatherer_finish. */
int gatherer_wait(Gatherer *gatherer, const sigset_t *mask, FCGX_Request **requests, int most);
void gatherer_finish(Gatherer *gatherer, FCGX_Request *request);
