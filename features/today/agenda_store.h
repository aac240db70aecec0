/* What the plan reads of a user's games, homework and groups. */
#pragma once

#include "features/today/plans_store.h"

typedef struct {
    const char *level; /* the account's setting, or "" */
    int played;        /* finished games here, counted among the latest few dozen */
    bool imported;     /* has imported games */
    bool reviewed;     /* one of the latest of those has a review */
    GameId finished;   /* the day's latest game against a bot or a person, or 0 */
    GameId playing;    /* a game against a bot that was begun in the day and is not over, or 0 */
} Record;

Status agenda_record(Store *store, const Day *day, Record *record);
/* The API's HomeworkStep values: the two that are due first, any other that is due by tomorrow, and the
 * latest that was missed. One that is finished stays until the day ends. */
Status agenda_homework(Store *store, const Day *day, json_t **steps, int *seconds);
/* The API's DayEvent values, for today and tomorrow. */
Status agenda_events(Store *store, const Day *day, json_t **events);
/* The API's PeopleHere. */
Status agenda_people_here(Store *store, UserId viewer, json_t **reply);
