#include "lib/diagnosis/diagnose.h"

#include <math.h>
#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/diagnosis/opening_moves.h"
#include "lib/diagnosis/peers.h"

const char *const STANDING_NAMES[STANDING_COUNT] = {"worse", "usual", "better"};
const char *const TREND_NAMES[TREND_COUNT] = {"unknown", "steady", "better", "worse"};

enum { LEAST_GAMES_WITH_EVENTS = 3, LEAST_TREND_EVENTS = 10, LEAST_TREND_GAMES = 10, SAME_MOMENT_PLIES = 3 };
/* In standard deviations. Some two dozen habits are tried, and luck passes the first once in 500 tries. */
static const double STANDS_OUT = 2.9, DIFFERS = 2.2;
/* In 100 games. */
static const double LEAST_POINTS = 0.5;
/* The peers are one sample from one site, so their log odds may be this far from those of any other. Losses
 * on time differ most between samples, as they include games that were walked away from. */
static const double SITE_DOUBT = 0.1, FLAG_DOUBT = 0.2;

typedef struct {
    const OwnGame *games;
    int count, reviewed;
    /* What turns a cost in all games, and one in the reviewed games, into points in 100 games. */
    double scale, reviewed_scale;
} Player;

/* A game that was won cost nothing, so the reviewed games that were not won stand for all such. */
static Player player_of(const OwnGame *games, int count) {
    Player player = {games, count, .scale = 100.0 / MAX(count, 1)};
    int not_won = 0, reviewed_not_won = 0;
    for (const OwnGame *game = games; game < games + count; game++) {
        player.reviewed += game->reviewed;
        not_won += game->score != SCORE_WIN;
        reviewed_not_won += game->score != SCORE_WIN && game->reviewed;
    }
    player.reviewed_scale = player.scale * not_won / MAX(reviewed_not_won, 1);
    return player;
}

static void read_records(Arena *arena, const Player *player, int rating_deviation, Record *records) {
    for (Habit habit = 0; habit < FITTED_HABIT_COUNT; habit++) {
        const PeerFit *fit = peer_fit(habit);
        double doubt =
            hypot(habit == HABIT_FLAG ? FLAG_DOUBT : SITE_DOUBT, peer_shift(fit, rating_deviation));
        records[habit] = (Record){habit, ARENA_NEW(arena, Entry, player->count), fit->dispersion,
                                  hypot(doubt, sqrt(fit->dispersion / MAX(fit->events, 1)))};
    }
    for (int i = 0; i < player->count; i++) {
        Occurrence found[FITTED_HABIT_COUNT];
        double traits[TRAIT_COUNT];
        occurrences_in(&player->games[i], found);
        traits_of(&player->games[i], traits);
        for (Habit habit = 0; habit < FITTED_HABIT_COUNT; habit++) {
            int chances = found[habit].chances;
            records[habit].entries[i] =
                (Entry){found[habit], chances ? chances * peer_rate(peer_fit(habit), traits) : 0};
        }
    }
}

static void find_trend(const Player *player, Weakness *weakness) {
    const Record *record = &weakness->record;
    const Sum *all = &weakness->sum;
    int half = all->games / 2, middle = 0, end = 0;
    for (int seen = 0; end < player->count && seen < 2 * half; end++) {
        seen += record->entries[end].found.chances > 0;
        middle = seen <= half ? end + 1 : middle;
    }
    Sum later = weakness->later = record_sum(record, 0, middle);
    Sum earlier = weakness->earlier = record_sum(record, middle, end);
    int events = later.events + earlier.events;
    if (events < LEAST_TREND_EVENTS || half < LEAST_TREND_GAMES) {
        return;
    }
    double rate = (double)events / (later.chances + earlier.chances);
    double change = (double)later.events / later.chances - (double)earlier.events / earlier.chances;
    double noise =
        sqrt(record->dispersion * rate * (1 - rate) * (1.0 / later.chances + 1.0 / earlier.chances));
    weakness->trend = fabs(change) <= DIFFERS * noise ? TREND_STEADY
                      : change < 0                    ? TREND_BETTER
                                                      : TREND_WORSE;
}

static double excess_of(const Weakness *weakness) {
    return weakness->points - weakness->peer_points;
}

static Weakness weigh(const Player *player, const Record *record) {
    Sum sum = record_sum(record, 0, player->count);
    Weakness weakness = {*record, sum, .standing = STANDING_USUAL};
    if (sum.games_with_events < LEAST_GAMES_WITH_EVENTS) {
        return weakness;
    }
    weakness.points =
        sum.cost * (habit_needs_reviews(record->habit) ? player->reviewed_scale : player->scale);
    weakness.peer_points = weakness.points * sum.expected / sum.events;
    if (HABITS[record->habit].only_excess) {
        weakness.points = excess_of(&weakness);
        weakness.peer_points = 0;
    }
    weakness.surprise = record_surprise(record, sum.events, sum.expected, sum.chances);
    find_trend(player, &weakness);
    bool mended = weakness.trend == TREND_BETTER && weakness.later.events <= weakness.later.expected;
    if (weakness.surprise >= STANDS_OUT && excess_of(&weakness) >= LEAST_POINTS && !mended) {
        weakness.standing = STANDING_WORSE;
    } else if (weakness.surprise <= -DIFFERS) {
        weakness.standing = STANDING_BETTER;
    }
    return weakness;
}

/* How many of a weakness's events are another's excess over again: pieces that are left loose spoil
 * middlegames too, and one bad line spoils openings. */
static double explained_by(const Player *player, const Weakness *weakness, const Weakness *other) {
    bool whole_game = other->record.habit == HABIT_OPENING_LINE;
    double shared = 0;
    for (int i = 0; i < player->count; i++) {
        const Occurrence *own = &weakness->record.entries[i].found, *its = &other->record.entries[i].found;
        if (whole_game && its->events > 0) {
            shared += own->events;
        } else if (abs(own->ply - its->ply) <= SAME_MOMENT_PLIES) {
            shared += MIN(own->events, its->events);
        }
    }
    return shared * (1 - other->sum.expected / other->sum.events);
}

static bool adds_something(const Player *player, const Weakness *weakness, const Weakness *named, int count) {
    double events = weakness->sum.events;
    for (const Weakness *other = named; other < named + count; other++) {
        if (HABITS[other->record.habit].family == HABITS[weakness->record.habit].family) {
            return false;
        }
        events -= other->standing == STANDING_WORSE ? explained_by(player, weakness, other) : 0;
    }
    if (weakness->standing != STANDING_WORSE) {
        return !HABITS[weakness->record.habit].broad && weakness->points >= LEAST_POINTS &&
               2 * events > weakness->sum.events;
    }
    return record_surprise(&weakness->record, fmax(events, 0), weakness->sum.expected,
                           weakness->sum.chances) >= STANDS_OUT;
}

/* Those that stand out come first. */
static int compare(const Weakness *a, const Weakness *b, double a_size, double b_size) {
    bool a_out = a->standing == STANDING_WORSE, b_out = b->standing == STANDING_WORSE;
    if (a_out != b_out) {
        return b_out - a_out;
    }
    double lead = a_out ? a_size - b_size : a->points - b->points;
    return lead != 0 ? (lead < 0) - (lead > 0) : (int)a->record.habit - (int)b->record.habit;
}

/* One move is the most exact cause that can be named, and a phase the least: it says where, and not why. */
static double clarity(const Weakness *weakness) {
    Habit habit = weakness->record.habit, family = HABITS[habit].family;
    if (HABITS[habit].broad && family >= HABIT_OPENINGS && family <= HABIT_ENDGAMES) {
        return weakness->surprise - 1e6;
    }
    return habit == HABIT_REPEATED_ERROR ? 2e6 : habit == HABIT_OPENING_LINE ? 1e6 : weakness->surprise;
}

static int by_clarity(const void *a, const void *b) {
    return compare(a, b, clarity(a), clarity(b));
}

static int by_excess(const void *a, const void *b) {
    return compare(a, b, excess_of(a), excess_of(b));
}

static int by_points(const void *a, const void *b) {
    return compare(a, b, ((const Weakness *)a)->points, ((const Weakness *)b)->points);
}

static int weigh_all(Arena *arena, const Player *player, int rating_deviation, Weakness *weighed) {
    Record records[FITTED_HABIT_COUNT], record;
    int count = 0;
    read_records(arena, player, rating_deviation, records);
    for (Habit habit = 0; habit < FITTED_HABIT_COUNT; habit++) {
        if (!habit_needs_reviews(habit) || player->reviewed >= LEAST_REVIEWED_GAMES) {
            weighed[count++] = weigh(player, &records[habit]);
        }
    }
    OpeningMoves moves = opening_moves_of(arena, player->games, player->count);
    if (opening_worst_line(arena, &moves, &record)) {
        weighed[count++] = weigh(player, &record);
    }
    if (opening_repeated_error(arena, &moves, &record)) {
        weighed[count++] = weigh(player, &record);
    }
    return count;
}

Diagnosis diagnose(Arena *arena, const OwnGame *games, int count, int rating_deviation) {
    Player player = player_of(games, count);
    Diagnosis diagnosis = {player.reviewed};
    if (count < LEAST_GAMES) {
        return diagnosis;
    }
    Weakness weighed[HABIT_COUNT], named[HABIT_COUNT];
    int weighed_count = weigh_all(arena, &player, rating_deviation, weighed), named_count = 0;
    qsort(weighed, (size_t)weighed_count, sizeof(Weakness), by_clarity);
    for (int i = 0; i < weighed_count; i++) {
        if (adds_something(&player, &weighed[i], named, named_count)) {
            named[named_count++] = weighed[i];
        }
    }
    qsort(named, (size_t)named_count, sizeof(Weakness), by_excess);
    for (; diagnosis.count < MIN(named_count, MAX_WEAKNESSES); diagnosis.count++) {
        diagnosis.weaknesses[diagnosis.count] = named[diagnosis.count];
    }
    qsort(diagnosis.weaknesses, (size_t)diagnosis.count, sizeof(Weakness), by_points);
    return diagnosis;
}

void infer_rating_leads(OwnGame *games, int count) {
    /* As though a few more games had been drawn, so that a short run of results infers little. */
    enum { DRAWN_GAMES = 10, ELO_SCALE = 400 };
    double won = DRAWN_GAMES / 2.0, dropped = won;
    for (const OwnGame *game = games; game < games + count; game++) {
        if (game->rating_lead == UNKNOWN_LEAD) {
            won += game->score / 2.0;
            dropped += points_dropped(game);
        }
    }
    for (OwnGame *game = games; game < games + count; game++) {
        if (game->rating_lead == UNKNOWN_LEAD) {
            game->rating_lead = (int)rint(ELO_SCALE * log10(won / dropped));
        }
    }
}
