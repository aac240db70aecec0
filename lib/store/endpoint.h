/* The address of Redis or of nginx's internal listener: "unix:PATH" or "SCHEME://[[:]SECRET@]HOST:PORT". */
#pragma once

#include <stdbool.h>

enum { ENDPOINT_PART_SIZE = 256 };

typedef struct {
    char path[ENDPOINT_PART_SIZE]; /* empty unless it is a unix socket */
    char host[ENDPOINT_PART_SIZE];
    int port;
    char secret[ENDPOINT_PART_SIZE];
} Endpoint;

bool endpoint_parse(const char *url, Endpoint *endpoint);
