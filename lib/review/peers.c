#include "lib/review/peers.h"

#include <math.h>

#include "lib/base/macros.h"
#include "lib/review/labels.h"
#include "lib/review/material.h"
#include "lib/review/win_chance.h"

enum { ASSUMED_RATING = 1500, RATING_STEP = 100, REMEMBERED_PLIES = 16, WHOLE = 10000 };
/* In points of win chance. A short search is off by about a point more than the two that a retry may lose. */
static const double ABOUT_AS_GOOD = 3;
/* Outside these win chances the game is decided, and no move in it is a find. */
static const double LEAST_CHANCE = 15, MOST_CHANCE = 93;
static const double RARE_SHARE = 0.2, RARE_INSTINCT = 0.2;

_Static_assert(MAX_PEER_MOVES >= MAX_CALCULATED_MOVES + 2, "room for the move played and the best");

int peers_rating(const ReviewGame *game, Color color) {
    int own = game->ratings[color], other = game->ratings[color_other(color)];
    int rating = own > 0 ? own : other > 0 ? other : ASSUMED_RATING;
    return (CLAMP(rating, HUMAN_LOWEST_RATING, HUMAN_HIGHEST_RATING) + RATING_STEP / 2) / RATING_STEP *
           RATING_STEP;
}

Situation peers_situation(const ReviewGame *game, int ply) {
    Color mover = game->positions[ply].turn;
    int first = game->played_on[ply] ? ply : MAX(ply - REMEMBERED_PLIES, 0);
    return (Situation){&game->positions[first], game->moves + first, ply - first, peers_rating(game, mover),
                       peers_rating(game, color_other(mover))};
}

static double chance_before(const Review *review, int ply) {
    return chance_for(review->game->positions[ply].turn, review->evaluations[ply].win);
}

bool peers_wanted(const Review *review, int ply) {
    Label label = review->verdicts[ply].label;
    if (label_is_error(label) || label == LABEL_BRILLIANT || label == LABEL_ONLY_MOVE) {
        return true;
    }
    double chance = chance_before(review, ply);
    if (label != LABEL_BEST || chance < LEAST_CHANCE || chance > MOST_CHANCE ||
        is_obvious(review->game, ply)) {
        return false;
    }
    Situation situation = peers_situation(review->game, ply);
    MoveChances instinct;
    human_instinct(&situation, &instinct);
    return chance_of(&instinct, review->game->moves[ply]) < RARE_INSTINCT;
}

static int index_of(const Finding *finding, Move move) {
    for (int i = 0; i < finding->length; i++) {
        if (finding->line[i] == move) {
            return i;
        }
    }
    return -1;
}

static void list_move(Finding *finding, const MoveChances *chances, Move move, Centipawns worth) {
    if (index_of(finding, move) < 0) {
        finding->line[finding->length] = move;
        finding->shares[finding->length] = (int)lround(WHOLE * (double)chance_of(chances, move));
        finding->worths[finding->length++] = worth;
    }
}

Finding peers_finding(const ReviewGame *game, Probe probe, const MoveChances *chances,
                      const Calculation *calculation) {
    Finding finding = {.probe = probe, .nodes = (int)calculation->nodes};
    for (int i = 0; i < calculation->count; i++) {
        list_move(&finding, chances, calculation->moves[i].move,
                  calculation->moves[i].worth[CALCULATION_STAGES - 1]);
    }
    list_move(&finding, chances, probe.best, NO_WORTH);
    list_move(&finding, chances, game->moves[probe.ply], NO_WORTH);
    return finding;
}

static double glance(const Finding *finding, int index) {
    return win_chance(finding->worths[index], 0);
}

/* The short search can vouch for another move only as far as it sees what is wrong with the error. */
static bool is_as_good(const Review *review, const Finding *finding, int index) {
    int ply = finding->probe.ply;
    const MoveVerdict *verdict = &review->verdicts[ply];
    int best = index_of(finding, verdict->best->line[0]),
        played = index_of(finding, review->game->moves[ply]);
    if (index == best || index == played) {
        return index == best;
    }
    if (verdict->loss < INACCURACY_LOSS) { /* a mate in one was passed over, or allowed */
        return verdict->best->mate == 1 ? finding->worths[index] >= human_worth(0, 1)
                                        : finding->worths[index] > human_worth(0, -1);
    }
    double error = finding->worths[played] == NO_WORTH ? 0 : glance(finding, played);
    bool sees_best = finding->worths[best] != NO_WORTH && glance(finding, best) - error >= verdict->loss / 2;
    double standard = sees_best ? glance(finding, best) : MAX(chance_before(review, ply), glance(finding, 0));
    return glance(finding, index) >= standard - ABOUT_AS_GOOD &&
           glance(finding, index) - error >= verdict->loss / 2;
}

/* Beside a good move, any other counts that is not shown to be an error. */
static bool is_shown_worse(const Review *review, const Finding *finding, int index) {
    int ply = finding->probe.ply;
    double standard = MIN(chance_before(review, ply), glance(finding, 0));
    return finding->line[index] != review->game->moves[ply] && finding->worths[index] != NO_WORTH &&
           glance(finding, index) <= standard - INACCURACY_LOSS;
}

void peers_learn(Review *review, const Finding *finding) {
    MoveVerdict *verdict = &review->verdicts[finding->probe.ply];
    bool is_error = label_is_error(verdict->label);
    int played = finding->shares[index_of(finding, review->game->moves[finding->probe.ply])];
    int found = is_error ? 0 : WHOLE;
    for (int i = 0; i < finding->length; i++) {
        if (is_error ? is_as_good(review, finding, i) : is_shown_worse(review, finding, i)) {
            found += is_error ? finding->shares[i] : -finding->shares[i];
        }
    }
    found = verdict->label == LABEL_ONLY_MOVE ? played : CLAMP(found, 0, WHOLE);
    verdict->rare = !is_error && found < RARE_SHARE * WHOLE;
    verdict->peers = (Peers){is_error || verdict->rare, (double)found / WHOLE, (double)played / WHOLE};
}
