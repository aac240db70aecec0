#include "lib/store/listener.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "lib/base/config.h"
#include "lib/store/endpoint.h"

enum { TIMEOUT_S = 2, HEAD_SIZE = 1024, REPLY_SIZE = 4096 };

void listener_close(Listener *listener) {
    if (listener->open) {
        close(listener->socket);
    }
    listener->open = false;
}

static void connect_to(Listener *listener, const struct sockaddr *address, socklen_t length) {
    listener->socket = socket(address->sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    listener->open = listener->socket >= 0;
    struct timeval timeout = {.tv_sec = TIMEOUT_S};
    int on = 1;
    setsockopt(listener->socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(listener->socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    if (address->sa_family != AF_UNIX) {
        setsockopt(listener->socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    }
    if (connect(listener->socket, address, length) != 0) {
        listener_close(listener);
    }
}

static void open_connection(Listener *listener, const Endpoint *endpoint) {
    if (*endpoint->path) {
        struct sockaddr_un address = {.sun_family = AF_UNIX};
        memcpy(address.sun_path, endpoint->path, sizeof address.sun_path - 1);
        connect_to(listener, (const struct sockaddr *)&address, sizeof address);
        return;
    }
    char port[16];
    snprintf(port, sizeof port, "%d", endpoint->port);
    struct addrinfo *found = NULL;
    if (getaddrinfo(endpoint->host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found) != 0) {
        return;
    }
    for (const struct addrinfo *each = found; each && !listener->open; each = each->ai_next) {
        connect_to(listener, each->ai_addr, each->ai_addrlen);
    }
    freeaddrinfo(found);
}

/* Keeps the connection only when the reply gave its length and was read to its end. */
static int read_reply(Listener *listener) {
    char reply[REPLY_SIZE] = "";
    size_t length = 0;
    const char *body = NULL;
    while (length < sizeof reply - 1) {
        ssize_t got = read(listener->socket, reply + length, sizeof reply - 1 - length);
        if (got <= 0) {
            break;
        }
        length += (size_t)got;
        body = strstr(reply, "\r\n\r\n");
        if (!body) {
            continue;
        }
        const char *declared = strcasestr(reply, "\r\nContent-Length:");
        if (!declared) {
            break;
        }
        size_t expected = (size_t)(body - reply) + 4 + strtoul(strchr(declared, ':') + 1, NULL, 10);
        if (length >= expected) {
            return (int)strtol(reply + strlen("HTTP/1.1 "), NULL, 10);
        }
    }
    listener_close(listener);
    return body ? (int)strtol(reply + strlen("HTTP/1.1 "), NULL, 10) : 0;
}

int listener_request(Listener *listener, const char *method, const char *path, const char *body) {
    Endpoint endpoint;
    if (!endpoint_parse(config()->push_url, &endpoint)) {
        return 0;
    }
    if (listener->open && poll(&(struct pollfd){.fd = listener->socket, .events = POLLIN}, 1, 0) != 0) {
        listener_close(listener); /* nginx has closed its end */
    }
    if (!listener->open) {
        open_connection(listener, &endpoint);
    }
    if (!listener->open) {
        return 0;
    }
    char head[HEAD_SIZE];
    size_t body_length = strlen(body);
    int head_length = snprintf(head, sizeof head,
                               "%s %s HTTP/1.1\r\nHost: internal\r\nAuthorization: Bearer %s\r\n"
                               "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n",
                               method, path, endpoint.secret, body_length);
    struct iovec parts[] = {{head, (size_t)head_length}, {(void *)body, body_length}};
    ssize_t sent =
        sendmsg(listener->socket, &(struct msghdr){.msg_iov = parts, .msg_iovlen = 2}, MSG_NOSIGNAL);
    if (sent != (ssize_t)(head_length + body_length)) {
        listener_close(listener);
        return 0;
    }
    return read_reply(listener);
}
