#include "features/hooks.h"
#include "features/homework/assignments.h"
#include "features/homework/lesson_games.h"
#include "features/homework/set_game.h"

static const OwnRows EXPORTED[] = {
    {"homework_sheets", "user_id"}, {"homework_attempts", "user_id"}, {"lesson_answers", "user_id"}, {0}};

const Hooks homework_hooks = {.exported = EXPORTED,
                              .tidy = lesson_release_stranded,
                              .game_ended = set_game_ended,
                              .learnt = assignments_credit};
