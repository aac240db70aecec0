#include "lib/human/move_facts.h"
#include "lib/human/skirmish.h"

static void mark_roles(Marks *marks, const Position *position, Bitboard pieces, Role last) {
    for (Role role = PAWN; role <= last; role++) {
        mark(marks, pieces & position->by_role[role]);
    }
}

static void mark_standing(Marks *marks, const Position *position, const Survey *survey, Square square) {
    Color us = piece_color(position->board[square]);
    Bitboard attackers = position_attackers(position, square, position->by_role[NO_ROLE]);
    for (int side = 0; side < 2; side++) {
        Color color = side == 0 ? us : color_other(us);
        mark_choice(marks, survey_cheapest(survey, color, square), KING + 1);
        int count = bitboard_count(attackers & position->by_color[color]);
        mark(marks, count > 1);
        mark(marks, count > 2);
    }
    mark_amount(marks, bitboard_has(survey->loose[us], square) ? survey_loss(position, square) : 0);
}

/* The pieces that a piece would attack if the first in each of its lines, where among `screens`, were gone.
 */
static Bitboard seen_through(const Position *position, Square square, Bitboard screens) {
    Piece piece = position->board[square];
    Bitboard occupied = position->by_role[NO_ROLE], direct = piece_attacks(piece, square, occupied);
    return piece_attacks(piece, square, occupied & ~(direct & screens)) & ~direct & occupied;
}

static void mark_lines(Marks *marks, const TriedMove *tried) {
    const Position *before = &tried->scene->position, *after = &tried->after;
    Bitboard theirs = after->by_color[tried->scene->them], ours = after->by_color[tried->scene->us];
    mark_roles(marks, after, seen_through(after, tried->to, theirs) & theirs, KING);
    Bitboard masked = seen_through(after, tried->to, ours) & theirs;
    mark(marks, masked & after->by_role[KING]);
    mark(marks, masked & after->by_role[QUEEN]);
    Bitboard great = before->by_role[KING] | before->by_role[QUEEN];
    mark(marks, seen_through(before, tried->from, theirs) & theirs & great);

    Bitboard sliders = 0, occupied = after->by_role[NO_ROLE];
    sliders |= bishop_attacks(tried->to, occupied) & (after->by_role[BISHOP] | after->by_role[QUEEN]);
    sliders |= rook_attacks(tried->to, occupied) & (after->by_role[ROOK] | after->by_role[QUEEN]);
    mark(marks, sliders & ours & tried->reach_after);
}

static void mark_threats_made(Marks *marks, const TriedMove *tried) {
    const Scene *scene = tried->scene;
    const Position *after = &tried->after;
    const Survey *now = &tried->survey, *was = &scene->survey;
    Color us = scene->us, them = scene->them;
    Bitboard hit = tried->reach_after & after->by_color[them];
    Bitboard newly_loose = now->loose[them] & ~was->loose[them];
    mark_roles(marks, after, hit, QUEEN);
    mark_roles(marks, after, hit & newly_loose, QUEEN);
    mark_roles(marks, after, newly_loose & ~hit, QUEEN);
    mark_roles(marks, &scene->position, tried->reach_before & scene->position.by_color[them], QUEEN);
    mark(marks, bitboard_has_several(hit & (now->loose[them] | after->by_role[KING])));
    mark(marks, hit & ~tried->reach_before & now->twice[us]);
    mark_amount(marks, now->worst_loss[them]);
    mark_change(marks, now->worst_loss[them] - was->worst_loss[them]);
    mark(marks, survey_safe_checks(after, now, us) & ~survey_safe_checks(&scene->position, was, us));
    mark(marks, survey_has_fork(after, now, us));
    mark_lines(marks, tried);
}

static void mark_risks_run(Marks *marks, const TriedMove *tried) {
    const Scene *scene = tried->scene;
    const Position *after = &tried->after;
    const Survey *now = &tried->survey, *was = &scene->survey;
    Color us = scene->us, them = scene->them;
    Bitboard others = after->by_color[us] & ~square_bit(tried->to);
    mark_amount(marks, now->worst_loss[us]);
    mark_change(marks, now->worst_loss[us] - was->worst_loss[us]);
    mark_roles(marks, after, others & now->loose[us] & ~was->loose[us], QUEEN);
    mark_roles(marks, after, others & was->loose[us] & ~now->loose[us], QUEEN);
    mark(marks, others & now->loose[us] & ~was->reach[them][NO_ROLE]);
    mark(marks, others & tried->reach_after & ~tried->reach_before & now->reach[them][NO_ROLE]);
    mark(marks, others & tried->reach_before & ~tried->reach_after & now->reach[them][NO_ROLE]);
    mark(marks, others & now->reach[us][NO_ROLE] & ~was->reach[us][NO_ROLE]);
    mark(marks, others & was->reach[them][NO_ROLE] & ~now->reach[them][NO_ROLE]);

    Bitboard checks = survey_safe_checks(after, now, them);
    mark(marks, checks);
    mark_change(marks,
                bitboard_count(checks) - bitboard_count(survey_safe_checks(&scene->position, was, them)));
    mark(marks, survey_has_fork(after, now, them));

    /* A taker that stands far off, or would move backwards, is the one that gets overlooked. */
    Bitboard takers = position_attackers(after, tried->to, after->by_role[NO_ROLE]) & after->by_color[them];
    int nearest = takers ? 7 : 0;
    bool all_behind = takers != 0;
    while (takers) {
        Square taker = bitboard_pop(&takers);
        nearest = MIN(nearest, square_distance(taker, tried->to));
        all_behind &= square_rank(scene_square(scene, taker)) < square_rank(scene_square(scene, tried->to));
    }
    mark_choice(marks, nearest, 5);
    mark(marks, all_behind);
}

static void mark_forcing(Marks *marks, const TriedMove *tried) {
    const Position *after = &tried->after;
    MoveList ways_out = {.count = 0};
    Position passed = *after;
    if (after->checkers) {
        position_legal_moves(after, &ways_out);
    } else {
        position_pass(&passed);
    }
    mark_choice(marks, after->checkers ? 1 + ways_out.count : 0, 6);
    mark(marks, after->checkers & ~square_bit(tried->to));
    mark(marks, !after->checkers && !position_can_move(after));
    mark(marks, !after->checkers && skirmish_has_mate(&passed, &tried->survey));
    mark(marks, skirmish_has_mate(after, &tried->survey));
}

int mark_tactics(Marks *marks, const TriedMove *tried) {
    const Position *before = &tried->scene->position;
    Role promotion = move_promotion(tried->move);
    mark_choice(marks, tried->taken, KING);
    mark(marks, promotion == QUEEN);
    mark(marks, promotion != QUEEN && promotion != NO_ROLE);
    mark(marks, tried->taken && tried->role == tried->taken);
    mark(marks, tried->taken && !before->board[tried->to]);
    mark(marks, tried->reach_after & position_pieces(&tried->after, tried->scene->them, tried->role) &&
                    ROLE_PAWNS[tried->role] > 1);
    mark_standing(marks, before, &tried->scene->survey, tried->from);
    mark_standing(marks, &tried->after, &tried->survey, tried->to);
    mark_threats_made(marks, tried);
    mark_risks_run(marks, tried);
    mark_forcing(marks, tried);

    int won = ROLE_PAWNS[tried->taken] + (promotion ? ROLE_PAWNS[promotion] - ROLE_PAWNS[PAWN] : 0);
    bool loose = bitboard_has(tried->survey.loose[tried->scene->us], tried->to);
    mark_signed_amount(marks, won - (loose ? survey_loss(&tried->after, tried->to) : 0));
    int gain = won - skirmish_gain(&tried->after);
    mark_signed_amount(marks, gain);
    return gain;
}
