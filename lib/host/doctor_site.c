#include <hiredis.h>

#include "lib/base/config.h"
#include "lib/base/text.h"
#include "lib/host/doctor.h"
#include "lib/host/keeper.h"
#include "lib/host/network.h"
#include "lib/host/processes.h"
#include "lib/host/state.h"
#include "lib/store/endpoint.h"
#include "lib/store/migrate.h"

enum { REDIS_TIMEOUT_S = 3 };

static const char *read_log(Doctor *doctor, const char *name) {
    return arena_printf(doctor->arena, "read the end of %s/logs/%s.log", config()->state_dir, name);
}

static void examine_database(Doctor *doctor) {
    Error error;
    if (database_check(doctor->arena, config()->database_url, &error) == STATUS_OK) {
        doctor_fine("PostgreSQL answers");
    } else {
        doctor_problem(doctor, error.message,
                       config()->own_database ? read_log(doctor, "postgres")
                                              : "start that server, or correct FLIGHTSQUARE_DATABASE_URL");
    }
}

/* NULL when Redis answers. */
static const char *redis_trouble(Arena *arena, const Endpoint *place) {
    struct timeval timeout = {.tv_sec = REDIS_TIMEOUT_S};
    redisContext *redis = *place->path ? redisConnectUnixWithTimeout(place->path, timeout)
                                       : redisConnectWithTimeout(place->host, place->port, timeout);
    redisReply *reply = NULL;
    if (!redis->err && redisSetTimeout(redis, timeout) == REDIS_OK) {
        reply = *place->secret ? redisCommand(redis, "AUTH %s", place->secret) : redisCommand(redis, "PING");
    }
    const char *trouble = arena_strdup(arena, !reply                             ? redis->errstr
                                              : reply->type == REDIS_REPLY_ERROR ? reply->str
                                                                                 : NULL);
    freeReplyObject(reply);
    redisFree(redis);
    return trouble;
}

static void examine_redis(Doctor *doctor) {
    Endpoint place;
    const char *trouble = endpoint_parse(config()->redis_url, &place) ? redis_trouble(doctor->arena, &place)
                                                                      : "its address is malformed";
    if (!trouble) {
        doctor_fine("Redis answers");
    } else {
        doctor_problem(doctor, arena_printf(doctor->arena, "Cannot use Redis: %s", trouble),
                       config()->own_redis ? read_log(doctor, "redis")
                                           : "start that server, or correct FLIGHTSQUARE_REDIS_URL");
    }
}

static void require_process(Doctor *doctor, const SiteProcess *processes, const char *name,
                            const char *log_name) {
    while (processes && !string_equal(processes->name, name)) {
        processes = processes->next;
    }
    if (processes) {
        doctor_fine("%s is running", name);
    } else {
        doctor_problem(doctor, arena_printf(doctor->arena, "%s is not running.", name),
                       read_log(doctor, log_name));
    }
}

static void examine_running_site(Doctor *doctor, pid_t keeper) {
    pid_t supervisor;
    const SiteProcess *processes = processes_list(doctor->arena, keeper, &supervisor);
    if (config()->runs_engine) {
        require_process(doctor, processes, "engine", "engine");
    }
    if (!config()->runs_web) {
        return;
    }
    require_process(doctor, processes, "nginx", "nginx");
    require_process(doctor, processes, "api-sign-in", "api-sign-in-0");
    if (site_answers(doctor->arena)) {
        doctor_fine("The API answers");
    } else {
        doctor_problem(doctor, "The API does not answer.", read_log(doctor, "api-0"));
    }
}

void doctor_examine_site(Doctor *doctor) {
    Error error;
    pid_t keeper;
    if (state_holder(doctor->arena, &keeper, &error) != STATUS_OK) {
        doctor_problem(doctor, error.message, "run this as root, or as the user who owns that folder");
        return;
    }
    if (keeper || !config()->own_database) {
        examine_database(doctor);
    }
    if (keeper || !config()->own_redis) {
        examine_redis(doctor);
    }
    if (keeper) {
        examine_running_site(doctor, keeper);
    } else if (network_check_ports(doctor->arena, &error) == STATUS_OK) {
        doctor_fine("The site is not running; nothing else is using its port");
    } else {
        doctor_problem(doctor, error.message, NULL);
    }
}
