/* Who is asking, and whether they may. */
#pragma once

#include "cgi/route.h"
#include "lib/store/sessions.h"

/* Refuses a foreign Origin, finds the request's user, and holds them against the route's Access. */
Status access_check(Request *request);
/* A NULL token signs the browser out. */
void access_set_cookie(Request *request, const char *token);
Visitor request_visitor(const Request *request);
/* For what a stolen API token must not be able to do. */
Status access_refuse_token(Request *request);
