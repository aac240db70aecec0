/* Examines the machine, the settings and the running site, and prints a line for each finding. */
#pragma once

#include <stdbool.h>

#include "lib/base/arena.h"

typedef struct {
    Arena *arena;
    int problems;
} Doctor;

void doctor_fine(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* `cure` is NULL when the problem's own words give it. */
void doctor_problem(Doctor *doctor, const char *problem, const char *cure);
/* The cure of reading a process's log. */
const char *doctor_read_log(Doctor *doctor, const char *name);

/* What must be so before `up`. It ends as the site's user, where there is a state folder to tell who that is.
 */
void doctor_examine_machine(Doctor *doctor);
/* The files that FLIGHTSQUARE_SYZYGY_PATH leads to, if it is set. */
void doctor_examine_syzygy(Doctor *doctor);
/* The site's processes and what they depend on, or its ports when it is not running. True when it is. */
bool doctor_examine_site(Doctor *doctor);
