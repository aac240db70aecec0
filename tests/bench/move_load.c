/* Plays games on a site on this machine's loopback, with a live socket open for each player.
 *
 *     move_load PORT
 *
 * It reads a line "GAME WHITE_COOKIE BLACK_COOKIE" for each table, and then an empty one. After that each
 * line is an order, answered by a line of JSON:
 *
 *     flat PLIES CLIENTS     that many more plies at each table, with so many requests open at once
 *     paced PLIES EVERY_MS   the same on a fixed schedule, with each player's heartbeats
 */
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/chess/replay.h"

enum {
    MAX_TABLES = 10000,
    MAX_CALLS = 8192,
    PLIES = 320,
    SCRIPTS = 60,
    HEARTBEAT_MS = 5000,
    PATIENCE_MS = 15000,
    LINE_SIZE = 256,
    BUFFER_BYTES = 1 << 20,
    FRAME_TEXT = 0x81,
    FRAME_PING = 0x89,
    FRAME_LONG = 126,
};

typedef struct Table Table;

/* A connection for requests, or a player's live socket. */
typedef struct {
    int socket;
    Table *table; /* NULL for a heartbeat */
    int side;     /* -1 for requests */
    long unread;  /* of the reply or the frame in hand */
    bool idle;
} Link;

struct Table {
    char game[LINE_SIZE], cookies[2][LINE_SIZE];
    Link sockets[2];
    int ply;
    double sent_at[PLIES];
};

static struct {
    int port, epoll;
    Table tables[MAX_TABLES];
    int table_count;
    char scripts[SCRIPTS][PLIES][UCI_SIZE];
    Link calls[MAX_CALLS], *idle[MAX_CALLS];
    int call_count, idle_count;
    Table *ready[MAX_TABLES]; /* a ring of those whose move has been answered */
    long ready_in, ready_out;
    long refused, pushes, pushed_bytes;
    Text delays; /* "[sent, delay]," for each move that reached the opponent */
    char buffer[BUFFER_BYTES + 1];
} load;

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void require(bool holds, const char *complaint) {
    if (!holds) {
        fprintf(stderr, "move_load: %s\n", complaint);
        exit(1);
    }
}

/* Captures are put off, so that a late position has as many legal moves as an early one. */
static bool write_script(char script[PLIES][UCI_SIZE], Rng *rng, Arena *arena) {
    enum { QUIET_PLIES = 40, TRIES = 8 };
    VariantState start;
    Replay replay;
    STANDARD_VARIANT.start(&start, rng);
    replay_start(&replay, arena, &STANDARD_VARIANT, &start);
    for (int ply = 0; ply < PLIES && replay_outcome(&replay).ending == ENDING_NONE; ply++) {
        const Position *position = &replay.current.boards[0];
        MoveList legal;
        position_legal_moves(position, &legal);
        Move move = legal.moves[rng_below(rng, legal.count)];
        for (int i = 0;
             i < TRIES && position->halfmove_clock < QUIET_PLIES && position_captured(position, move); i++) {
            move = legal.moves[rng_below(rng, legal.count)];
        }
        uci_write(position, move, script[ply]);
        replay_push(&replay, move);
    }
    return replay_outcome(&replay).ending == ENDING_NONE;
}

static void link_open(Link *link) {
    struct sockaddr_in address = {AF_INET, htons((uint16_t)load.port), {htonl(INADDR_LOOPBACK)}};
    link->socket = socket(AF_INET, SOCK_STREAM, 0);
    require(connect(link->socket, (struct sockaddr *)&address, sizeof address) == 0, "cannot connect");
    setsockopt(link->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    epoll_ctl(load.epoll, EPOLL_CTL_ADD, link->socket, &(struct epoll_event){EPOLLIN, {.ptr = link}});
}

/* Each table has an address of its own in X-Forwarded-For, as the site's limits are by address. */
static void send_request(const Link *link, const Table *table, int side, const char *target,
                         const char *rest) {
    char request[4 * LINE_SIZE];
    int index = (int)(table - load.tables);
    int length =
        snprintf(request, sizeof request,
                 "%s HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Forwarded-For: 198.18.%d.%d\r\nCookie: %s\r\n%s",
                 target, index / 256, index % 256, table->cookies[side], rest);
    require(write(link->socket, request, (size_t)length) == length, "cannot send");
}

static void open_socket(Table *table, int side) {
    Link *link = &table->sockets[side];
    *link = (Link){.table = table, .side = side};
    link_open(link);
    send_request(link, table, side, "GET /api/v1/live",
                 "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                 "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
    require(read(link->socket, load.buffer, BUFFER_BYTES) > 0 &&
                string_starts_with(load.buffer, "HTTP/1.1 101"),
            "a live socket was refused");
}

static Link *take_call(Table *table) {
    require(load.idle_count > 0 || load.call_count < MAX_CALLS, "too many requests are unanswered");
    Link *link = load.idle_count ? load.idle[--load.idle_count] : &load.calls[load.call_count++];
    if (!link->socket) {
        link_open(link);
    }
    *link = (Link){link->socket, table, -1};
    return link;
}

static void send_move(Table *table, double at) {
    char target[2 * LINE_SIZE], body[LINE_SIZE], rest[2 * LINE_SIZE];
    int ply = table->ply++;
    require(ply < PLIES, "the games have no more moves");
    snprintf(target, sizeof target, "POST /api/v1/games/%s/moves?since=%d", table->game, ply);
    int length = snprintf(body, sizeof body, "{\"ply\":%d,\"move\":\"%s\"}", ply,
                          load.scripts[(table - load.tables) % SCRIPTS][ply]);
    snprintf(rest, sizeof rest, "Content-Length: %d\r\n\r\n%s", length, body);
    table->sent_at[ply] = at;
    send_request(take_call(table), table, ply % 2, target, rest);
}

static void send_heartbeat(const Table *table, int side) {
    char target[2 * LINE_SIZE];
    snprintf(target, sizeof target, "POST /api/v1/games/%s/heartbeat", table->game);
    send_request(take_call(NULL), table, side, target, "Content-Length: 0\r\n\r\n");
}

static void hear_reply(Link *link, long length) {
    if (!link->unread) {
        const char *body = strstr(load.buffer, "\r\n\r\n"), *size = strstr(load.buffer, "Content-Length: ");
        require(body && size, "a reply has no length");
        link->unread = body + 4 - load.buffer + strtol(size + strlen("Content-Length: "), NULL, 10);
        load.refused += !string_starts_with(load.buffer, "HTTP/1.1 200");
        link->side = memmem(load.buffer, (size_t)(body - load.buffer), "Connection: close", 17) ? -2 : -1;
    }
    if ((link->unread -= length) > 0) {
        return;
    }
    if (link->side == -2) {
        close(link->socket);
        link->socket = 0;
    }
    link->idle = true;
    load.idle[load.idle_count++] = link;
    if (link->table) {
        load.ready[load.ready_in++ % MAX_TABLES] = link->table;
    }
}

/* A push whose start is cut in two is not recognised, and so counts as lost. */
static void hear_frames(Link *link, long length) {
    static const unsigned char PONG[] = {0x8a, 0x80, 0, 0, 0, 0};
    long at = link->unread;
    while (at < length) {
        const unsigned char *frame = (unsigned char *)load.buffer + at;
        long size = frame[1] == FRAME_LONG ? 4 + (frame[2] << 8 | frame[3]) : 2 + frame[1];
        const char *count = memmem(frame, (size_t)MIN(size, length - at), "\"ply_count\":", 12);
        long ply = frame[0] == FRAME_TEXT && count ? strtol(count + 12, NULL, 10) - 1 : -1;
        require(frame[0] != FRAME_PING || write(link->socket, PONG, sizeof PONG) > 0, "cannot answer a ping");
        load.pushes += ply >= 0;
        load.pushed_bytes += size;
        if (ply >= 0 && ply % 2 != link->side) {
            double sent = link->table->sent_at[ply];
            text_append(&load.delays, (double[]){sent, now_ms() - sent}, 2 * sizeof(double));
        }
        at += size;
    }
    link->unread = at - length;
}

/* False when nothing came. */
static bool hear(int timeout_ms) {
    struct epoll_event events[LINE_SIZE];
    int count = epoll_wait(load.epoll, events, COUNT_OF(events), timeout_ms);
    for (int i = 0; i < count; i++) {
        Link *link = events[i].data.ptr;
        long length = read(link->socket, load.buffer, BUFFER_BYTES);
        if (length <= 0) { /* nginx ends a connection that has long been idle */
            require(link->idle, "the site hung up");
            close(link->socket);
            link->socket = 0;
            continue;
        }
        load.buffer[length] = '\0';
        (link->side < 0 ? hear_reply : hear_frames)(link, length);
    }
    return count > 0;
}

static void play_flat(long moves, int clients) {
    int last_ply = load.tables->ply + (int)(moves / load.table_count);
    load.ready_in = load.ready_out = 0;
    for (int i = 0; i < load.table_count; i++) {
        load.ready[load.ready_in++] = &load.tables[i];
    }
    while (moves > 0) {
        if (load.ready_out == load.ready_in || load.call_count - load.idle_count >= clients) {
            require(hear(PATIENCE_MS), "the site does not answer");
            continue;
        }
        Table *table = load.ready[load.ready_out++ % MAX_TABLES];
        if (table->ply < last_ply) {
            send_move(table, now_ms());
            moves--;
        }
    }
}

/* A delay counts from when the move was due, so it includes any lateness of ours. */
static void play_paced(long moves, int every_ms) {
    double began = now_ms(), move_gap = (double)every_ms / load.table_count;
    double beat_gap = HEARTBEAT_MS / (2.0 * load.table_count);
    for (long move = 0, beat = 0; move < moves;) {
        double move_at = began + (double)move * move_gap, beat_at = began + (double)beat * beat_gap;
        if (now_ms() < MIN(move_at, beat_at)) {
            hear(1);
        } else if (move_at <= beat_at) {
            send_move(&load.tables[move++ % load.table_count], move_at);
        } else {
            send_heartbeat(&load.tables[beat % load.table_count], (int)(beat / load.table_count % 2));
            beat++;
        }
    }
}

static void obey(char *order) {
    char *rest = strchr(order, ' ');
    require(rest != NULL, "an order needs two numbers");
    long moves = strtol(rest, &rest, 10) * load.table_count;
    bool paced = string_starts_with(order, "paced");
    while (hear(0)) {
    }
    load.refused = load.pushes = load.pushed_bytes = 0;
    text_clear(&load.delays);
    double began = now_ms();
    (paced ? play_paced : play_flat)(moves, (int)strtol(rest, NULL, 10));
    while ((load.idle_count < load.call_count || load.pushes < 2 * moves) && hear(PATIENCE_MS)) {
    }
    printf("{\"moves\":%ld,\"ms\":%.1f,\"refused\":%ld,\"lost\":%ld,\"bytes\":%ld,\"delays\":[", moves,
           now_ms() - began, load.refused, 2 * moves - load.pushes, load.pushed_bytes / MAX(load.pushes, 1));
    const double *delays = (const void *)load.delays.bytes;
    for (size_t i = 0; paced && i < load.delays.length / sizeof(double); i += 2) {
        printf("%s[%.1f,%.2f]", i ? "," : "", delays[i], delays[i + 1]);
    }
    puts("]}");
    fflush(stdout);
}

int main(int count, char **arguments) {
    int64_t port;
    require(count == 2 && string_to_int(arguments[1], 1, UINT16_MAX, &port), "usage: move_load PORT");
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    load.port = (int)port;
    load.epoll = epoll_create1(0);
    Rng rng = {1};
    Arena arena = {0};
    for (int i = 0; i < SCRIPTS; arena_reset(&arena)) {
        i += write_script(load.scripts[i], &rng, &arena);
    }
    char line[3 * LINE_SIZE];
    while (fgets(line, sizeof line, stdin) && *line != '\n') {
        require(load.table_count < MAX_TABLES, "there are too many tables");
        Table *table = &load.tables[load.table_count++];
        require(sscanf(line, "%255s %255s %255s", table->game, table->cookies[0], table->cookies[1]) == 3,
                "a table needs a game and two cookies");
        open_socket(table, 0);
        open_socket(table, 1);
    }
    require(load.table_count > 0, "there is no table");
    puts("{}");
    fflush(stdout);
    while (fgets(line, sizeof line, stdin)) {
        obey(line);
    }
    return 0;
}
