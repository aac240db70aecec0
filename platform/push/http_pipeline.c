#include "platform/push/http_pipeline.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { ATTEMPTS = 2, READ_SIZE = 16384 };

static bool send_all(HttpPipeline *pipeline, const HttpPost *posts, int count) {
    Text *bytes = &pipeline->bytes;
    text_clear(bytes);
    for (const HttpPost *post = posts; post < posts + count; post++) {
        size_t length = strlen(post->body);
        text_printf(bytes, "POST %s HTTP/1.1\r\n%sContent-Length: %zu\r\n\r\n", post->path,
                    text_string(&pipeline->headers), length);
        text_append(bytes, post->body, length);
    }
    for (size_t sent = 0; sent < bytes->length;) {
        ssize_t more = send(pipeline->socket, bytes->bytes + sent, bytes->length - sent, MSG_NOSIGNAL);
        if (more < 0 && errno != EINTR) {
            return false;
        }
        sent += more < 0 ? 0 : (size_t)more;
    }
    return true;
}

/* The length of the reply that `text` begins with, or 0 until all of it has come. */
static size_t whole_reply(const char *text) {
    static const char LENGTH[] = "\r\nContent-Length: ", END[] = "\r\n\r\n";
    const char *end = strstr(text, END), *field = end ? strstr(text, LENGTH) : NULL;
    if (!field || field > end) {
        return 0;
    }
    size_t length = (size_t)(end - text) + strlen(END) + strtoul(field + strlen(LENGTH), NULL, 10);
    return strnlen(text, length) == length ? length : 0;
}

/* Gives how many were answered. */
static int receive_all(HttpPipeline *pipeline, HttpPost *posts, int count) {
    Text *bytes = &pipeline->bytes;
    text_clear(bytes);
    int answered = 0;
    for (size_t at = 0; answered < count;) {
        const char *reply = text_string(bytes) + at;
        size_t length = whole_reply(reply);
        if (length > 0) {
            posts[answered++].status = (int)strtol(reply + strcspn(reply, " "), NULL, 10);
            at += length;
            continue;
        }
        char more[READ_SIZE];
        errno = 0;
        ssize_t size = recv(pipeline->socket, more, sizeof more, 0);
        if (size <= 0 && errno != EINTR) {
            break;
        }
        text_append(bytes, more, size < 0 ? 0 : (size_t)size);
    }
    return answered;
}

/* A connection that nginx has closed meanwhile gets another attempt; one that timed out does not. */
void http_pipeline_post(HttpPipeline *pipeline, HttpPost *posts, int count) {
    int done = 0;
    for (int i = 0; i < count; i++) {
        posts[i].status = 0;
    }
    for (int attempt = 0; attempt < ATTEMPTS && done < count; attempt++) {
        if (!pipeline->connected &&
            (pipeline->socket = http_client_connect(&pipeline->client, &pipeline->headers)) < 0) {
            return;
        }
        if (send_all(pipeline, posts + done, count - done)) {
            done += receive_all(pipeline, posts + done, count - done);
        }
        pipeline->connected = done == count;
        if (!pipeline->connected && errno == EAGAIN) {
            return;
        }
    }
}

void http_pipeline_close(HttpPipeline *pipeline) {
    http_client_close(&pipeline->client);
    text_free(&pipeline->headers);
    text_free(&pipeline->bytes);
    pipeline->connected = false;
}
