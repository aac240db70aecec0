#include "lib/review/explain.h"

#include "lib/chess/notation.h"
#include "lib/review/labels.h"
#include "lib/review/peers.h"
#include "lib/review/reasons.h"

/* Raised when stored reviews should be explained afresh. One that names no edition is of the first. */
enum { EDITION = 2 };

bool explanation_is_outdated(const json_t *body) {
    return body && json_integer_value(json_object_get(body, "edition")) < EDITION;
}

static json_t *line_json(Position position, const Finding *finding) {
    json_t *line = json_array();
    for (int i = 0; i < finding->length; i++) {
        char uci[UCI_SIZE];
        json_push(line, json_string_nocheck(uci_write(&position, finding->line[i], uci)));
        position_play(&position, finding->line[i]);
    }
    return line;
}

static ScoredLine scored(const Finding *finding) {
    return finding ? (ScoredLine){finding->line, finding->length, finding->centipawns, finding->mate}
                   : (ScoredLine){0};
}

/* With the published score of position `ply`, which is steadier than any one search's. */
static ScoredLine scored_as_published(const Review *review, int ply, const Finding *finding) {
    int sign = review->game->positions[ply].turn == WHITE ? 1 : -1;
    ScoredLine line = scored(finding);
    line.centipawns = sign * review->evaluations[ply].centipawns;
    line.mate = sign * review->evaluations[ply].mate;
    return line;
}

static ReasonQuestion question_at(const Review *review, int ply) {
    const ReviewGame *game = review->game;
    const MoveVerdict *verdict = &review->verdicts[ply];
    return (ReasonQuestion){
        .position = &game->positions[ply],
        .move = game->moves[ply],
        .explain = label_is_error(verdict->label)      ? EXPLAIN_ERROR
                   : verdict->label == LABEL_BRILLIANT ? EXPLAIN_BRILLIANT
                                                       : EXPLAIN_ONLY_MOVE,
        .best = scored_as_published(review, ply, verdict->best_line),
        .reply = scored_as_published(review, ply + 1, verdict->reply_line),
        .second = scored(verdict->second),
        .threat = scored(verdict->threat),
        .aim = scored(verdict->aim),
        .previous = ply > 0 ? game->moves[ply - 1] : NO_MOVE,
        .previous_took =
            ply > 0 ? position_captured(&game->positions[ply - 1], game->moves[ply - 1]) : NO_ROLE,
    };
}

bool explain_finds_cause(const Review *review, int ply) {
    ReasonQuestion question = question_at(review, ply);
    Reasons reasons = {0};
    reasons_find(&question, &reasons);
    return reasons.count > 0 && reasons.reasons[0].claim != CLAIM_LINE;
}

static json_t *peers_json(const ReviewGame *game, Color color, Peers peers) {
    return json_pack("{si sb so so}", "rating", peers_rating(game, color), "assumed",
                     game->ratings[color] <= 0, "find", json_rounded(peers.find, 3), "play",
                     json_rounded(peers.play, 3));
}

void explain_review(const Review *review, json_t *body) {
    json_put(body, "edition", json_integer(EDITION));
    json_put(body, "nodes", json_integer(review->nodes));
    Reasons previous[2] = {0};
    for (int ply = 0; ply < review->game->ply_count; ply++) {
        const Position *position = &review->game->positions[ply];
        const MoveVerdict *verdict = &review->verdicts[ply];
        json_t *move = json_array_get(json_object_get(body, "moves"), (size_t)ply);
        ReasonQuestion question = question_at(review, ply);
        Reasons reasons = {0};
        bool is_error = label_is_error(verdict->label);
        if (is_error || verdict->label == LABEL_BRILLIANT || verdict->label == LABEL_ONLY_MOVE) {
            reasons_find(&question, &reasons);
            reasons_mark_repeats(&reasons, &previous[position->turn]);
        }
        if (verdict->label != LABEL_FORCED) {
            previous[position->turn] = reasons;
        }
        json_put(move, "best_line", line_json(*position, verdict->best_line));
        json_put(move, "reasons", reasons_json(position, &reasons));
        if (verdict->peers.known) {
            json_put(move, "peers", peers_json(review->game, position->turn, verdict->peers));
        }
        if (verdict->rare) {
            json_put(move, "rare", json_true());
        }
        if (is_error && question.reply.length > 0) {
            Reason refutation = reasons_refutation(&question);
            json_put(move, "refutation", reason_line_json(position, &refutation));
        }
    }
}
