/* The habits that cost a player most. docs/diagnosis.md gives the rules. */
#pragma once

#include "lib/base/arena.h"
#include "lib/diagnosis/record.h"

enum { MAX_WEAKNESSES = 3, LEAST_GAMES = 20, LEAST_REVIEWED_GAMES = 15 };

/* Against players of the same rating. */
typedef enum { STANDING_WORSE, STANDING_USUAL, STANDING_BETTER, STANDING_COUNT } Standing;
typedef enum { TREND_UNKNOWN, TREND_STEADY, TREND_BETTER, TREND_WORSE, TREND_COUNT } Trend;

/* "worse", "usual" and "better". */
extern const char *const STANDING_NAMES[STANDING_COUNT];
/* "unknown", "steady", "better" and "worse". */
extern const char *const TREND_NAMES[TREND_COUNT];

typedef struct {
    Record record;
    Sum sum;
    double points, peer_points; /* in 100 games */
    double surprise;
    Standing standing;
    Trend trend;
    Sum earlier, later; /* halves of the games that gave a chance */
} Weakness;

typedef struct {
    int reviewed;
    Weakness weaknesses[MAX_WEAKNESSES]; /* those that stand out come first; else the costliest first */
    int count;
} Diagnosis;

/* `games` are the newest first, and `rating_deviation` is how unsure their ratings are. With fewer than
 * LEAST_GAMES it names nothing. */
Diagnosis diagnose(Arena *arena, const OwnGame *games, int count, int rating_deviation);
/* Gives the games whose `rating_lead` is UNKNOWN_LEAD the one that would explain their results. */
enum { UNKNOWN_LEAD = INT32_MIN };
void infer_rating_leads(OwnGame *games, int count);
