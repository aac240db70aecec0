/* The course for someone who has never played. Its words are in the client's catalogue, under each lesson's
 * id and step's number. Progress is stored by both, so a new step goes at its lesson's end. */
#pragma once

enum { MAX_STEPS = 6 };

typedef enum {
    AIM_TOUR,  /* `start` is a layout of tour.h */
    AIM_LINE,  /* one of the answers, to its end */
    AIM_CHECK, /* for these four, any move that does it */
    AIM_MATE,
    AIM_STALEMATE,
    AIM_SAFETY, /* Black can win nothing */
} Aim;

/* The pupil has White. */
typedef struct {
    Aim aim;
    const char *start;   /* a FEN */
    const char *answers; /* lines in SAN with "|" between them; hints follow the first that fits */
    const char *lead;    /* Black's move before the question, or NULL */
} Step;

typedef struct {
    const char *id;
    const char *part; /* "pieces", "king", "special" or "tactics" */
    char emblem;      /* a piece's letter */
    Step steps[MAX_STEPS];
} Primer;

extern const Primer SYLLABUS[];
extern const int SYLLABUS_SIZE;

/* NULL when there is none. */
const Primer *syllabus_find(const char *id);
int primer_step_count(const Primer *lesson);
