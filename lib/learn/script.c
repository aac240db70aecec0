#include "lib/learn/script.h"

#include <string.h>

#include "lib/chess/notation.h"

Status script_read(const Position *start, const char *text, Script *script, Error *error) {
    script->positions[0] = *start;
    for (script->length = 0; *text && *text != '|' && script->length < MAX_SCRIPT_PLIES; script->length++) {
        Position *position = &script->positions[script->length];
        size_t length = strcspn(text, " |");
        TRY(san_read(position, &SAN_ENGLISH, text, length, &script->moves[script->length], error));
        position[1] = *position;
        position_play(&position[1], script->moves[script->length]);
        text += length + (text[length] == ' ');
    }
    return STATUS_OK;
}

Move script_move(const Script *script, const Position *position, int ply) {
    Move move = NO_MOVE;
    for (int at = 0; at < script->length; at++) {
        if (script->positions[at].hash == position->hash) {
            move = script->moves[at];
            if (at == ply) {
                break;
            }
        }
    }
    return move;
}
