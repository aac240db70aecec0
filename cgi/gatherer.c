#include "cgi/gatherer.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "lib/base/arena.h"
#include "lib/base/macros.h"

/* libfcgi closes a connection by select(), which takes no descriptor past 1,023. */
enum { MAX_CONNECTIONS = 512, MAX_EVENTS = 256 };

struct Gatherer {
    int epoll;
    FCGX_Request connections[MAX_CONNECTIONS];
    FCGX_Request *vacant[MAX_CONNECTIONS];
    int vacant_count;
};

static void watch(const Gatherer *gatherer, int socket, FCGX_Request *connection) {
    epoll_ctl(gatherer->epoll, EPOLL_CTL_ADD, socket, &(struct epoll_event){EPOLLIN, {.ptr = connection}});
}

/* While no place is vacant, new connections wait in the listener's backlog. */
static void vacate(Gatherer *gatherer, FCGX_Request *connection) {
    if (gatherer->vacant_count == 0) {
        watch(gatherer, STDIN_FILENO, NULL);
    }
    gatherer->vacant[gatherer->vacant_count++] = connection;
}

Gatherer *gatherer_open(void) {
    Gatherer *gatherer = must_realloc(NULL, sizeof *gatherer);
    gatherer->epoll = epoll_create1(EPOLL_CLOEXEC);
    gatherer->vacant_count = 0;
    fcntl(STDIN_FILENO, F_SETFL, fcntl(STDIN_FILENO, F_GETFL) | O_NONBLOCK);
    for (int i = 0; i < MAX_CONNECTIONS; i++) {
        vacate(gatherer, &gatherer->connections[i]);
    }
    return gatherer;
}

void gatherer_close(Gatherer *gatherer) {
    close(gatherer->epoll);
    free(gatherer);
}

/* libfcgi is given no listener, or it would wait there whenever a connection ends. */
static void admit(Gatherer *gatherer) {
    while (gatherer->vacant_count > 0) {
        int socket = accept4(STDIN_FILENO, NULL, NULL, SOCK_CLOEXEC);
        if (socket < 0) {
            return;
        }
        FCGX_Request *connection = gatherer->vacant[--gatherer->vacant_count];
        FCGX_InitRequest(connection, -1, 0);
        connection->ipcFd = socket;
        connection->keepConnection = true;
        watch(gatherer, socket, connection);
    }
    epoll_ctl(gatherer->epoll, EPOLL_CTL_DEL, STDIN_FILENO, NULL);
}

int gatherer_wait(Gatherer *gatherer, const sigset_t *mask, FCGX_Request **requests, int most) {
    struct epoll_event events[MAX_EVENTS];
    int ready = epoll_pwait(gatherer->epoll, events, MIN(most, MAX_EVENTS), -1, mask), count = 0;
    for (int i = 0; i < ready; i++) {
        FCGX_Request *connection = events[i].data.ptr;
        if (!connection) {
            admit(gatherer);
        } else if (FCGX_Accept_r(connection) == 0) {
            requests[count++] = connection;
        } else {
            vacate(gatherer, connection); /* libfcgi has closed it */
        }
    }
    return count;
}

/* What is left of this request would be taken for the start of the next. */
void gatherer_finish(Gatherer *gatherer, FCGX_Request *request) {
    while (FCGX_GetChar(request->in) != EOF) {
    }
    FCGX_Finish_r(request);
    if (request->ipcFd < 0) {
        vacate(gatherer, request);
    }
}
