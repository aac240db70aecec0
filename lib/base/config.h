/* The settings of one instance; deploy/package/flightsquare.conf explains each. A setting is read from the
 * environment as FLIGHTSQUARE_<NAME>, else from the settings file, else it has its default. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "lib/base/status.h"
#include "lib/base/text.h"

#define SITE_USER "flightsquare" /* whom root becomes */
#define SYSTEM_STATE_DIR "/var/lib/flightsquare"

typedef struct {
    const char *state_dir; /* absolute */
    const char *run_dir; /* sockets and process ids; inside the state folder when its path is short enough */
    const char *share_dir; /* the client, migrations, templates and data that came with this program */
    const char *program;   /* this executable */

    /* Never empty: by default each names the socket of the server that `up` runs. */
    const char *database_url;     /* a libpq connection string */
    const char *redis_url;        /* "unix:PATH" or "redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]" */
    const char *push_url;         /* "unix:PATH" or "http://[SECRET@]HOST:PORT" */
    bool own_database, own_redis; /* the setting was left alone, so `up` runs that server */

    const char *address;
    int64_t port;
    const char *tls_certificate, *tls_key; /* paths; both empty for plain HTTP */
    const char *trusted_proxy;             /* the addresses or networks of proxies in front of us, or empty */
    const char *push_listen;               /* "ADDRESS:PORT" where other hosts publish, or empty */
    const char *push_secret;
    bool runs_web, runs_engine; /* this host's part in the site */
    int64_t requests_per_second;
    int64_t guest_days;
    int64_t api_workers;
    int64_t play_workers;
    int64_t slow_workers; /* for downloads, and as many again for searches */
    int64_t sign_in_workers;
    int64_t engines;
    const char *stockfish;   /* a name for program_find, or a path */
    const char *syzygy_path; /* absolute folders with colons between them, or empty */
    const char *eco_file;
    const char *auto_review; /* the effort with which a finished game is reviewed unasked, or "off" */
    int64_t bot_pause_percent;
    int64_t countdown_ms;
    int64_t first_move_s;
    int64_t absence_grace_s;
    int64_t import_quota_games;
    int64_t import_quota_mb;
    const char *smtp_url, *mail_from;       /* both empty on a site that sends no e-mail */
    const char *site_url;                   /* where e-mailed and copied links lead, with no final slash */
    const char *lichess_url, *chesscom_url; /* where games are fetched from */
    int64_t disk_floor_mb;                  /* 0 leaves it to platform/db/disk.c */
} Config;

/* Reads and checks the settings, once, before any thread starts. */
Status config_load(Error *error);
/* Valid after config_load, for the life of the process. */
const Config *config(void);
/* Puts the settings as they were loaded into the environment, so that every child sees the same ones. */
void config_export(void);
