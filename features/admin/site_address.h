#pragma once

#include "lib/base/arena.h"

/* Where another device can open this site, such as "http://192.168.1.20:8080", for an admin who works at the
 * server itself. NULL when the site listens only to its own machine. */
const char *site_network_address(Arena *arena);
/* The same, but the address of a private network is told only to a `visitor` at the server. */
const char *site_address_for(Arena *arena, const char *visitor);
