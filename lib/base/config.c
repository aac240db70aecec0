#include "lib/base/config.h"

#include <inttypes.h>
#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/base/files.h"
#include "lib/base/macros.h"

#define SYSTEM_SETTINGS "/etc/flightsquare.conf"

enum {
    MAX_FILE_BYTES = 64 * 1024,
    /* A socket's path ends at 107 bytes, and our longest is "<state>/run/supervisor.sock.<pid>". */
    MAX_STATE_PATH_FOR_SOCKETS = 76,
};

static Config current;
static const char *role;
static Arena memory;

typedef struct {
    const char *name;
    const char *fallback;
    const char **text; /* where a text setting goes */
    int64_t *number;   /* where a number goes, with its range */
    int64_t low, high;
} Setting;

#define TEXT(name, field, fallback) {name, fallback, &current.field, NULL, 0, 0}
#define NUMBER(name, field, fallback, low, high) {name, #fallback, NULL, &current.field, low, high}

static const Setting SETTINGS[] = {
    TEXT("DATABASE_URL", database_url, ""),
    TEXT("REDIS_URL", redis_url, ""),
    TEXT("PUSH_URL", push_url, ""),
    TEXT("ADDRESS", address, "127.0.0.1"),
    NUMBER("PORT", port, 8080, 1, 65535),
    TEXT("TLS_CERTIFICATE", tls_certificate, ""),
    TEXT("TLS_KEY", tls_key, ""),
    TEXT("TRUSTED_PROXY", trusted_proxy, ""),
    {"ROLE", "all", &role},
    TEXT("PUSH_LISTEN", push_listen, ""),
    TEXT("PUSH_SECRET", push_secret, ""),
    NUMBER("REQUESTS_PER_SECOND", requests_per_second, 500, 1, 1000000),
    NUMBER("GUEST_DAYS", guest_days, 30, 1, 36500),
    NUMBER("API_WORKERS", api_workers, 6, 1, 256),
    NUMBER("PLAY_WORKERS", play_workers, 8, 1, 256),
    NUMBER("SLOW_WORKERS", slow_workers, 3, 1, 64),
    NUMBER("SIGN_IN_WORKERS", sign_in_workers, 2, 1, 32),
    NUMBER("ENGINES", engines, 0, 0, 128),
    TEXT("STOCKFISH", stockfish, "stockfish"),
    TEXT("SYZYGY_PATH", syzygy_path, ""),
    TEXT("ECO_FILE", eco_file, "/usr/share/scid/data/scid.eco"),
    TEXT("AUTO_REVIEW", auto_review, "standard"),
    NUMBER("BOT_PAUSE_PERCENT", bot_pause_percent, 100, 0, 10000),
    NUMBER("COUNTDOWN_MS", countdown_ms, 3000, 0, 60000),
    NUMBER("FIRST_MOVE_S", first_move_s, 30, 1, 86400),
    NUMBER("ABSENCE_GRACE_S", absence_grace_s, 45, 1, 86400),
    NUMBER("IMPORT_QUOTA_GAMES", import_quota_games, 50000, 0, 1000000000),
    NUMBER("IMPORT_QUOTA_MB", import_quota_mb, 200, 0, 1000000),
    TEXT("SMTP_URL", smtp_url, ""),
    TEXT("MAIL_FROM", mail_from, ""),
    TEXT("SITE_URL", site_url, ""),
    TEXT("LICHESS_URL", lichess_url, "https://lichess.org"),
    TEXT("CHESSCOM_URL", chesscom_url, "https://api.chess.com"),
    NUMBER("DISK_FLOOR_MB", disk_floor_mb, 0, 0, 1000000000),
};

const Config *config(void) {
    return &current;
}

static const char *environment(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool is_site_user(uid_t id) {
    const struct passwd *user = getpwuid(id);
    return user && string_equal(user->pw_name, SITE_USER);
}

static const char *default_state_dir(void) {
    if (geteuid() == 0 || is_site_user(geteuid())) {
        return SYSTEM_STATE_DIR;
    }
    if (environment("XDG_STATE_HOME")) {
        return arena_printf(&memory, "%s/flightsquare", environment("XDG_STATE_HOME"));
    }
    const struct passwd *user = getpwuid(geteuid());
    const char *home = environment("HOME") ? environment("HOME") : user ? user->pw_dir : ".";
    return arena_printf(&memory, "%s/.local/state/flightsquare", home);
}

/* Resolves as much of the path as exists, so that a folder has one name before and after it is created. */
static const char *canonical(const char *path) {
    char resolved[PATH_MAX];
    if (realpath(path, resolved)) {
        return arena_strdup(&memory, resolved);
    }
    const char *slash = strrchr(path, '/');
    const char *parent = !slash ? "." : slash == path ? "/" : arena_copy(&memory, path, slash - path);
    if (string_equal(parent, path)) {
        return path;
    }
    const char *base = canonical(parent);
    const char *name = slash ? slash + 1 : path;
    return *name ? arena_printf(&memory, "%s/%s", string_equal(base, "/") ? "" : base, name) : base;
}

static const char *run_dir_for(const char *state_dir) {
    if (strlen(state_dir) <= MAX_STATE_PATH_FOR_SOCKETS) {
        return arena_printf(&memory, "%s/run", state_dir);
    }
    uint64_t hash = 0xcbf29ce484222325; /* FNV-1a */
    for (const char *c = state_dir; *c; c++) {
        hash = (hash ^ (unsigned char)*c) * 0x100000001b3;
    }
    return arena_printf(&memory, "/tmp/flightsquare-%016" PRIx64, hash);
}

static Status apply(const Setting *setting, const char *value, const char *origin, Error *error) {
    if (setting->text) {
        *setting->text = arena_strdup(&memory, value);
    } else if (!string_to_int(value, setting->low, setting->high, setting->number)) {
        return FAIL(error, STATUS_MALFORMED, "bad_setting",
                    "%s: FLIGHTSQUARE_%s must be a whole number from %" PRId64 " to %" PRId64 ", not \"%s\".",
                    origin, setting->name, setting->low, setting->high, value);
    }
    return STATUS_OK;
}

static char *unquote(char *value) {
    size_t length = strlen(value);
    if (length >= 2 && (*value == '"' || *value == '\'') && value[length - 1] == *value) {
        value[length - 1] = '\0';
        return value + 1;
    }
    return value;
}

static Status apply_line(char *line, const char *origin, Error *error) {
    static const char PREFIX[] = "FLIGHTSQUARE_";
    const char *name = string_trim(strsep(&line, "="));
    if (!line) {
        return FAIL(error, STATUS_MALFORMED, "bad_setting", "%s: expected NAME=value.", origin);
    }
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        if (string_starts_with(name, PREFIX) && string_equal(name + strlen(PREFIX), SETTINGS[i].name)) {
            return apply(&SETTINGS[i], unquote(string_trim(line)), origin, error);
        }
    }
    return FAIL(error, STATUS_MALFORMED, "bad_setting", "%s: there is no setting called %s.", origin, name);
}

/* NULL when there is none. */
static const char *settings_file(void) {
    if (environment("FLIGHTSQUARE_CONFIG")) {
        return environment("FLIGHTSQUARE_CONFIG");
    }
    const char *own = arena_printf(&memory, "%s/flightsquare.conf", current.state_dir);
    if (access(own, F_OK) == 0) {
        return own;
    }
    bool is_system_site = string_equal(current.state_dir, canonical(SYSTEM_STATE_DIR));
    return is_system_site && access(SYSTEM_SETTINGS, F_OK) == 0 ? SYSTEM_SETTINGS : NULL;
}

static Status apply_file(Error *error) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    const char *path = settings_file();
    if (!path) {
        return STATUS_OK;
    }
    /* Settings name programs to run and files to read, so this would let a broken-into site act as root. */
    struct stat facts;
    if (geteuid() == 0 && stat(path, &facts) == 0 && is_site_user(facts.st_uid)) {
        return FAIL(error, STATUS_FORBIDDEN, "bad_setting",
                    "Root takes no settings from a file that the site itself can write. Read it through, "
                    "then run `chown root %s`.",
                    path);
    }
    Text *content = text_in(&memory);
    TRY(file_read(path, MAX_FILE_BYTES, content, error));
    if (strlen(text_string(content)) != content->length) {
        return FAIL(error, STATUS_MALFORMED, "bad_setting", "%s is not plain text; save it as UTF-8.", path);
    }
    char *rest = content->bytes;
    if (rest && string_starts_with(rest, BYTE_ORDER_MARK)) {
        rest += strlen(BYTE_ORDER_MARK);
    }
    const char *line_end = strchr(text_string(content), '\n') ? "\n" : "\r";
    for (int number = 1; rest; number++) {
        char *line = string_trim(strsep(&rest, line_end));
        if (*line && *line != '#') {
            TRY(apply_line(line, arena_printf(&memory, "%s, line %d", path, number), error));
        }
    }
    return STATUS_OK;
}

static const char *own_database_url(void) {
    Text *url = text_in(&memory);
    text_add(url, "port=5432 user=flightsquare dbname=postgres host='");
    for (const char *c = current.run_dir; *c; c++) {
        if (*c == '\'' || *c == '\\') {
            text_add_char(url, '\\');
        }
        text_add_char(url, *c);
    }
    text_add_char(url, '\'');
    return text_string(url);
}

static void fill_in_own_servers(void) {
    current.own_database = !*current.database_url;
    current.own_redis = !*current.redis_url;
    if (current.own_database) {
        current.database_url = own_database_url();
    }
    if (current.own_redis) {
        current.redis_url = arena_printf(&memory, "unix:%s/redis.sock", current.run_dir);
    }
    if (!*current.push_url) {
        current.push_url = arena_printf(&memory, "unix:%s/push.sock", current.run_dir);
    }
}

static Status apply_role(Error *error) {
    current.runs_web = string_equal(role, "all") || string_equal(role, "web");
    current.runs_engine = string_equal(role, "all") || string_equal(role, "engine");
    if (!current.runs_web && !current.runs_engine) {
        return FAIL(error, STATUS_MALFORMED, "bad_setting",
                    "FLIGHTSQUARE_ROLE must be all, web or engine, not \"%s\".", role);
    }
    return STATUS_OK;
}

/* Also drops a final slash. */
static Status check_url(const char *name, const char **url, const char *scheme, Error *error) {
    if (!string_starts_with(*url, arena_printf(&memory, "%s://", scheme)) &&
        !string_starts_with(*url, arena_printf(&memory, "%ss://", scheme))) {
        return FAIL(error, STATUS_MALFORMED, "bad_setting",
                    "FLIGHTSQUARE_%s must begin with %s:// or %ss://.", name, scheme, scheme);
    }
    size_t length = strlen(*url);
    *url = arena_copy(&memory, *url, length - ((*url)[length - 1] == '/'));
    return STATUS_OK;
}

static Status check_outside_hosts(Error *error) {
    TRY(check_url("LICHESS_URL", &current.lichess_url, "http", error));
    TRY(check_url("CHESSCOM_URL", &current.chesscom_url, "http", error));
    TRY(*current.site_url ? check_url("SITE_URL", &current.site_url, "http", error) : STATUS_OK);
    if (!*current.smtp_url) {
        return STATUS_OK;
    }
    TRY(check_url("SMTP_URL", &current.smtp_url, "smtp", error));
    if (!strchr(current.mail_from, '@') || strpbrk(current.mail_from, " <>,\r\n") || !*current.site_url) {
        return FAIL(
            error, STATUS_MALFORMED, "bad_setting",
            "FLIGHTSQUARE_SMTP_URL needs FLIGHTSQUARE_MAIL_FROM, a bare address such as chess@example.org, "
            "and FLIGHTSQUARE_SITE_URL, at which people open the site.");
    }
    return STATUS_OK;
}

/* The site's processes work in another folder than the one that `up` was started in. */
static void make_absolute(const char **path) {
    char folder[PATH_MAX];
    if (**path && **path != '/' && getcwd(folder, sizeof folder)) {
        *path = arena_printf(&memory, "%s/%s", folder, *path);
    }
}

/* The engine is sent the path as one line, whose words it joins with single spaces. */
static Status settle_syzygy_path(Error *error) {
    if (strpbrk(current.syzygy_path, "\t\r\n\v\f") || strstr(current.syzygy_path, "  ")) {
        return FAIL(error, STATUS_MALFORMED, "bad_setting",
                    "FLIGHTSQUARE_SYZYGY_PATH may hold no line break, tab or double space.");
    }
    Text *folders = text_in(&memory);
    char *rest = arena_strdup(&memory, current.syzygy_path);
    for (const char *folder; (folder = strtok_r(rest, ":", &rest));) {
        make_absolute(&folder);
        text_printf(folders, "%s%s", folders->length ? ":" : "", folder);
    }
    current.syzygy_path = text_string(folders);
    return STATUS_OK;
}

Status config_load(Error *error) {
    const char *state = environment("FLIGHTSQUARE_STATE");
    current.state_dir = canonical(state ? state : default_state_dir());
    current.run_dir = run_dir_for(current.state_dir);
    current.program = canonical("/proc/self/exe");
    int folder_length = (int)(strrchr(current.program, '/') - current.program);
    current.share_dir =
        canonical(arena_printf(&memory, "%.*s/../share/flightsquare", folder_length, current.program));

    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        TRY(apply(&SETTINGS[i], SETTINGS[i].fallback, "The defaults", error));
    }
    TRY(apply_file(error));
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        const char *value = environment(arena_printf(&memory, "FLIGHTSQUARE_%s", SETTINGS[i].name));
        if (value) {
            TRY(apply(&SETTINGS[i], value, "The environment", error));
        }
    }
    TRY(apply_role(error));
    TRY(check_outside_hosts(error));
    TRY(settle_syzygy_path(error));
    static const char *const AUTO_REVIEWS[] = {"off", "quick", "standard", "deep"};
    if (string_index(current.auto_review, AUTO_REVIEWS, COUNT_OF(AUTO_REVIEWS)) < 0) {
        return FAIL(error, STATUS_MALFORMED, "bad_setting",
                    "FLIGHTSQUARE_AUTO_REVIEW must be off, quick, standard or deep, not \"%s\".",
                    current.auto_review);
    }
    fill_in_own_servers();
    make_absolute(&current.eco_file);
    make_absolute(&current.tls_certificate);
    make_absolute(&current.tls_key);
    if (strchr(current.stockfish, '/')) {
        make_absolute(&current.stockfish);
    }
    if (!current.engines) {
        long cores = sysconf(_SC_NPROCESSORS_ONLN);
        current.engines = CLAMP(cores, 1, 8);
    }
    return STATUS_OK;
}

void config_export(void) {
    setenv("FLIGHTSQUARE_STATE", current.state_dir, 1);
    setenv("FLIGHTSQUARE_CONFIG", "/dev/null", 1);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        const Setting *setting = &SETTINGS[i];
        setenv(arena_printf(&memory, "FLIGHTSQUARE_%s", setting->name),
               setting->text ? *setting->text : arena_printf(&memory, "%" PRId64, *setting->number), 1);
    }
}
