#include "lib/store/job_stream.h"

#include <fcntl.h>
#include <hiredis.h>
#include <stdarg.h>

#include "lib/base/config.h"
#include "lib/store/endpoint.h"

#define STREAM "flightsquare:jobs"
#define GROUP "daemons"

enum { RETRY_MS = 500 };

void job_stream_close(JobStream *stream) {
    redisFree(stream->redis);
    stream->redis = NULL;
}

static void open_connection(JobStream *stream) {
    Endpoint endpoint;
    if (monotonic_ms() < stream->retry_at || !endpoint_parse(config()->redis_url, &endpoint)) {
        return;
    }
    struct timeval timeout = {.tv_sec = 1};
    stream->redis = *endpoint.path ? redisConnectUnixWithTimeout(endpoint.path, timeout)
                                   : redisConnectWithTimeout(endpoint.host, endpoint.port, timeout);
    if (!stream->redis || stream->redis->err || redisSetTimeout(stream->redis, timeout) != REDIS_OK) {
        job_stream_close(stream);
        stream->retry_at = monotonic_ms() + RETRY_MS;
        return;
    }
    fcntl(stream->redis->fd, F_SETFD, FD_CLOEXEC);
    if (*endpoint.secret) {
        freeReplyObject(redisCommand(stream->redis, "AUTH %s", endpoint.secret));
    }
}

/* NULL when Redis is away. A kept connection may have died since its last use, so that gets a second try. */
static redisReply *command(JobStream *stream, const char *format, ...) {
    redisReply *reply = NULL;
    for (int tries = stream->redis ? 2 : 1; tries > 0 && !reply; tries--) {
        if (!stream->redis) {
            open_connection(stream);
        }
        if (!stream->redis) {
            return NULL;
        }
        va_list arguments;
        va_start(arguments, format);
        reply = redisvCommand(stream->redis, format, arguments);
        va_end(arguments);
        if (!reply) {
            job_stream_close(stream);
        }
    }
    if (!reply) {
        stream->retry_at = monotonic_ms() + RETRY_MS;
    }
    return reply;
}

void job_stream_send(JobStream *stream, JobClass class) {
    freeReplyObject(command(stream, "XADD " STREAM " MAXLEN ~ 1000 * class %s", JOB_CLASS_NAMES[class]));
}

static const redisReply *element(const redisReply *reply, size_t index) {
    return reply && reply->type == REDIS_REPLY_ARRAY && index < reply->elements ? reply->element[index]
                                                                                : NULL;
}

void job_stream_receive(JobStream *stream, const char *consumer, Millis timeout_ms,
                        int counts[JOB_CLASS_COUNT]) {
    redisReply *reply =
        command(stream, "XREADGROUP GROUP " GROUP " %s COUNT 64 BLOCK %d NOACK STREAMS " STREAM " >",
                consumer, (int)timeout_ms);
    if (!reply) {
        sleep_ms(timeout_ms);
    } else if (reply->type == REDIS_REPLY_ERROR) {
        /* A new or wiped Redis has no group. */
        redisReply *created = command(stream, "XGROUP CREATE " STREAM " " GROUP " 0 MKSTREAM");
        if (!created || created->type == REDIS_REPLY_ERROR) {
            sleep_ms(timeout_ms);
        }
        freeReplyObject(created);
    }
    /* The reply is [[stream, [[id, [field, value]], …]]]. */
    const redisReply *entries = element(element(reply, 0), 1);
    for (size_t i = 0; element(entries, i); i++) {
        const redisReply *value = element(element(element(entries, i), 1), 1);
        int class = value && value->str ? string_index(value->str, JOB_CLASS_NAMES, JOB_CLASS_COUNT) : -1;
        if (class >= 0) {
            counts[class]++;
        }
    }
    freeReplyObject(reply);
}

bool job_stream_ping(JobStream *stream) {
    redisReply *reply = command(stream, "PING");
    bool answered = reply && reply->type == REDIS_REPLY_STATUS;
    freeReplyObject(reply);
    return answered;
}
