#include "lib/base/config.h"
#include "lib/base/text.h"
#include "platform/db/migrate.h"
#include "platform/host/backup.h"
#include "platform/host/doctor.h"
#include "platform/host/keeper.h"
#include "platform/host/network.h"
#include "platform/host/processes.h"
#include "platform/host/state.h"
#include "platform/queue/job_stream.h"

const char *doctor_read_log(Doctor *doctor, const char *name) {
    return arena_printf(doctor->arena, "read the end of %s/logs/%s.log", config()->state_dir, name);
}

static void examine_database(Doctor *doctor) {
    Error error;
    int version;
    if (database_check(doctor->arena, config()->database_url, &version, &error) == STATUS_OK) {
        doctor_fine("PostgreSQL answers");
        if (backup_check_tools(doctor->arena, version, &error) != STATUS_OK) {
            doctor_problem(doctor, error.message, NULL);
        }
    } else {
        doctor_problem(doctor, error.message,
                       config()->own_database ? doctor_read_log(doctor, "postgres")
                                              : "start that server, or correct FLIGHTSQUARE_DATABASE_URL");
    }
}

static void examine_redis(Doctor *doctor) {
    Error error;
    if (job_stream_check(&error) == STATUS_OK) {
        doctor_fine("Redis answers");
    } else {
        doctor_problem(doctor, error.message,
                       config()->own_redis ? doctor_read_log(doctor, "redis")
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
                       doctor_read_log(doctor, log_name));
    }
}

static void examine_pushes(Doctor *doctor) {
    Error error;
    if (push_check(&error) == STATUS_OK) {
        doctor_fine("Live messages are taken");
    } else {
        doctor_problem(doctor, error.message,
                       config()->runs_web ? doctor_read_log(doctor, "nginx")
                                          : "start that web host, or correct FLIGHTSQUARE_PUSH_URL");
    }
}

static void examine_running_site(Doctor *doctor, pid_t keeper) {
    pid_t supervisor;
    const SiteProcess *processes = processes_list(doctor->arena, keeper, &supervisor);
    if (config()->runs_engine) {
        require_process(doctor, processes, "engine", "engine");
    }
    examine_pushes(doctor);
    if (!config()->runs_web) {
        return;
    }
    require_process(doctor, processes, "nginx", "nginx");
    require_process(doctor, processes, "api-sign-in", "api-sign-in-0");
    require_process(doctor, processes, "api-moves", "api-moves-0");
    require_process(doctor, processes, "api-play", "api-play-0");
    require_process(doctor, processes, "api-turns", "api-turns");
    require_process(doctor, processes, "api-slow", "api-slow-0");
    if (site_answers(doctor->arena)) {
        doctor_fine("The API answers");
    } else {
        doctor_problem(doctor, "The API does not answer.", doctor_read_log(doctor, "api-0"));
    }
}

bool doctor_examine_site(Doctor *doctor) {
    Error error;
    pid_t keeper;
    if (state_holder(doctor->arena, &keeper, &error) != STATUS_OK) {
        doctor_problem(doctor, error.message, "run this as root, or as the user who owns that folder");
        return false;
    }
    if (keeper || !config()->own_database) {
        examine_database(doctor);
    }
    if (keeper || !config()->own_redis) {
        examine_redis(doctor);
    }
    if (keeper) {
        examine_running_site(doctor, keeper);
    } else if (!config()->runs_web) {
        examine_pushes(doctor);
    } else if (network_check_ports(doctor->arena, &error) == STATUS_OK) {
        doctor_fine("The site is not running; nothing else is using its port");
    } else {
        doctor_problem(doctor, error.message, NULL);
    }
    return keeper != 0;
}
