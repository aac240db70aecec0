/* Who is asking, and whether they may. */
#pragma once

#include "features/accounts/sessions_store.h"
#include "platform/http/route.h"

/* Refuses a foreign Origin, finds the request's user, renews their cookie, and holds them against the route's
 * Access. While guests are off, a guest counts as nobody. */
Status access_check(Request *request);
/* Keeps those requests that have a user, and that access_check would admit without touching their cookie. It
 * takes one statement for all. */
Status access_keep_admitted(Store *store, Request **requests, int *count);
/* The token that the request carries, or NULL. */
Status access_token(Request *request, const char **token);
/* The guest whose token that is, even while guests are off; or 0. */
Status access_guest(Request *request, UserId *guest);
Visitor request_visitor(const Request *request);
/* For what a stolen API token must not be able to do. */
Status access_refuse_token(Request *request);
