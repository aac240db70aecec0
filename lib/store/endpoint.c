#include "lib/store/endpoint.h"

#include <stdio.h>
#include <string.h>

#include "lib/base/text.h"

static bool copy_part(char part[ENDPOINT_PART_SIZE], const char *start, const char *end) {
    return snprintf(part, ENDPOINT_PART_SIZE, "%.*s", (int)(end - start), start) < ENDPOINT_PART_SIZE;
}

bool endpoint_parse(const char *url, Endpoint *endpoint) {
    *endpoint = (Endpoint){0};
    if (string_starts_with(url, "unix:")) {
        return copy_part(endpoint->path, url + strlen("unix:"), strchr(url, '\0')) && *endpoint->path;
    }
    const char *host = strstr(url, "://");
    if (!host) {
        return false;
    }
    host += strlen("://");
    const char *at = strrchr(host, '@');
    if (at) {
        if (!copy_part(endpoint->secret, host + (*host == ':'), at)) {
            return false;
        }
        host = at + 1;
    }
    const char *colon = strrchr(host, ':');
    int64_t port;
    if (!colon || colon == host || !string_to_int(colon + 1, 1, UINT16_MAX, &port)) {
        return false;
    }
    endpoint->port = (int)port;
    bool bracketed = *host == '[' && colon[-1] == ']';
    return copy_part(endpoint->host, host + bracketed, colon - bracketed);
}
