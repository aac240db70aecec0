#include "lib/host/local_http.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { TIMEOUT_S = 10 };

int local_http(Arena *arena, const char *socket_path, const char *path, const char *body,
               const char **reply_body) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", socket_path);
    int peer = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    struct timeval timeout = {.tv_sec = TIMEOUT_S};
    setsockopt(peer, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    setsockopt(peer, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    Text *reply = text_in(arena);
    if (connect(peer, (struct sockaddr *)&address, sizeof address) == 0) {
        dprintf(peer, "%s %s HTTP/1.0\r\nHost: localhost\r\nContent-Length: %zu\r\n\r\n%s",
                body ? "POST" : "GET", path, body ? strlen(body) : 0, body ? body : "");
        char block[4096];
        for (ssize_t count; (count = read(peer, block, sizeof block)) > 0;) {
            text_append(reply, block, count);
        }
    }
    close(peer);
    const char *status = strchr(text_string(reply), ' ');
    const char *head_end = strstr(text_string(reply), "\r\n\r\n");
    if (reply_body) {
        *reply_body = head_end ? head_end + 4 : "";
    }
    return status && head_end ? (int)strtol(status, NULL, 10) : 0;
}
