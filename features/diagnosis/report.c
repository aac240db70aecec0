#include "features/diagnosis/report.h"

#include "features/diagnosis/diagnosis.h"
#include "features/diagnosis/own_games_store.h"
#include "features/diagnosis/weakness_json.h"

/* Habits change, so older games would add little. The limits also bound the cost, so that nothing need be
 * stored or kept up to date. */
enum { DIAGNOSED_GAMES = 1000, DIAGNOSED_REVIEWS = 300 };

static Status examine(Store *store, const GameSearch *search, OwnGames *own, Diagnosis *diagnosis) {
    TRY(own_games_latest(store, search, DIAGNOSED_GAMES, own));
    TRY(own_games_add_reviews(store, own->games, own->count, DIAGNOSED_REVIEWS));
    *diagnosis = diagnose(store->arena, own->games, own->count, own->rating_deviation);
    return STATUS_OK;
}

/* To call a move an error is to give out what an engine found. */
static Status may_tell(Store *store, UserId user, const Record *record, bool *allowed) {
    Status status = STATUS_OK;
    if (record->habit == HABIT_REPEATED_ERROR) {
        Position position = own_game_position(record->game, record->ply);
        VariantState state = variant_state_of(&position);
        status = fair_play_check_position(store, user, &STANDARD_VARIANT, &state);
    }
    *allowed = status == STATUS_OK;
    return status == STATUS_FORBIDDEN ? STATUS_OK : status;
}

Status site_diagnosis(Store *store, const GameSearch *search, json_t **reply) {
    OwnGames own;
    Diagnosis diagnosis;
    TRY(examine(store, search, &own, &diagnosis));
    json_t *weaknesses = json_array();
    for (int i = 0; i < diagnosis.count; i++) {
        bool allowed;
        TRY(may_tell(store, search->shelf.owner, &diagnosis.weaknesses[i].record, &allowed));
        if (allowed) {
            json_push(weaknesses, weakness_json(&own, &diagnosis.weaknesses[i], site_opening_book(store)));
        }
    }
    *reply = json_pack("{s:i, s:i, s:i, s:i, s:I, s:{s:i, s:i, s:s}, s:o}", "games", own.count, "least_games",
                       LEAST_GAMES, "reviewed", diagnosis.reviewed, "least_reviewed", LEAST_REVIEWED_GAMES,
                       "unindexed", (json_int_t)own.unindexed, "strength", "rating", own.strength.rating,
                       "deviation", own.strength.deviation, "source",
                       STRENGTH_SOURCE_NAMES[own.strength.source], "weaknesses", weaknesses);
    return STATUS_OK;
}

Status site_diagnosis_main(Store *store, UserId user, MainWeakness *weakness) {
    GameSearch search = all_games_of(user);
    OwnGames own;
    Diagnosis diagnosis;
    TRY(examine(store, &search, &own, &diagnosis));
    *weakness = (MainWeakness){0};
    for (int i = 0; i < diagnosis.count && !weakness->puzzle_theme; i++) {
        const HabitKind *kind = &HABITS[diagnosis.weaknesses[i].record.habit];
        if (i == 0 || kind->theme) {
            *weakness =
                (MainWeakness){kind->name, kind->theme, diagnosis.weaknesses[i].standing == STANDING_WORSE};
        }
    }
    return STATUS_OK;
}
