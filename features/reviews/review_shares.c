#include "features/reviews/review_shares.h"

#include <sodium.h>
#include <string.h>

#include "features/admin/admin.h"
#include "features/games/games.h"
#include "features/reviews/review_requests.h"
#include "features/reviews/review_shares_store.h"
#include "lib/pgn/reader.h"
#include "lib/pgn/writer.h"
#include "lib/review/annotate.h"

enum { TOKEN_BYTES = 16, TOKEN_LENGTH = 2 * TOKEN_BYTES };

static Status finished_review(Store *store, GameId id, json_t **review) {
    TRY(site_review_stored(store, id, review));
    return *review ? STATUS_OK
                   : FAIL(store->error, STATUS_CONFLICT, "review_not_done",
                          "This game has no finished review yet.");
}

static Status start_sharing(Store *store, UserId user, GameId id) {
    json_t *review;
    TRY(finished_review(store, id, &review));
    unsigned char secret[TOKEN_BYTES];
    char token[TOKEN_LENGTH + 1];
    randombytes_buf(secret, sizeof secret);
    return review_shares_add(store, user, id, sodium_bin2hex(token, sizeof token, secret, sizeof secret));
}

Status site_review_share(Store *store, UserId user, GameId id, ShareAction action, Share *share) {
    Game game;
    TRY(site_game_get(store, user, id, &game));
    if (game.owner != user && game_seat_of(&game, user) < 0) {
        return FAIL(store->error, STATUS_FORBIDDEN, "share_not_mine",
                    "Only a game's players may share its review.");
    }
    if (action == SHARE_START) {
        TRY(start_sharing(store, user, id));
    } else if (action == SHARE_END) {
        TRY(review_shares_remove(store, user, id));
    }
    Audience strangers;
    TRY(audience_of(store, &game, 0, &strangers));
    share->restricted = !strangers.sees_all;
    return review_shares_get(store, user, id, &share->token);
}

static Status review_for(Store *store, UserId viewer, ReviewedGame *reviewed) {
    TRY(fair_play_check_game(store, viewer, &reviewed->game));
    TRY(finished_review(store, reviewed->game.id, &reviewed->review));
    return site_review_opened(store, viewer, reviewed->game.id, reviewed->review);
}

Status site_reviewed_game(Store *store, UserId viewer, GameId id, ReviewedGame *reviewed) {
    TRY(site_game_get(store, viewer, id, &reviewed->game));
    return review_for(store, viewer, reviewed);
}

Status site_shared_review(Store *store, UserId viewer, const char *token, ReviewedGame *reviewed) {
    GameId id = 0;
    if (strspn(token, "0123456789abcdef") == TOKEN_LENGTH && token[TOKEN_LENGTH] == '\0') {
        bool guests;
        TRY(site_switch_is_on(store, "guests", &guests));
        TRY(review_shares_find(store, token, guests, &id));
    }
    Audience audience = {0};
    if (id) {
        TRY(games_load(store, id, &reviewed->game));
        TRY(audience_of(store, &reviewed->game, viewer, &audience));
    }
    if (!audience.sees_all) {
        return FAIL(store->error, STATUS_NOT_FOUND, "share_not_found",
                    "No review is shared under this link.");
    }
    return review_for(store, viewer, reviewed);
}

Status site_annotated_pgn(Store *store, UserId viewer, const ReviewedGame *reviewed, const char **pgn) {
    Text *plain = text_in(store->arena), *annotated = text_in(store->arena);
    PgnGame game;
    TRY(site_noted_pgn(store, viewer, reviewed->game.id, plain));
    TRY(pgn_parse(store->arena, text_string(plain), &game, store->error));
    TRY(review_annotate(store->arena, reviewed->review, &game, store->error));
    pgn_write(annotated, &game);
    *pgn = text_string(annotated);
    return STATUS_OK;
}
