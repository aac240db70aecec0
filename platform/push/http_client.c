#include "platform/push/http_client.h"

#include <curl/curl.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>

#include "lib/base/config.h"
#include "platform/db/endpoint.h"

enum { TIMEOUT_S = 2 };

void http_client_close(HttpClient *client) {
    curl_easy_cleanup(client->curl);
    curl_slist_free_all(client->headers);
    client->curl = client->headers = NULL;
}

static size_t discard(const char *bytes, size_t size, size_t count, void *unused) {
    (void)bytes, (void)unused;
    return size * count;
}

static bool set_up(HttpClient *client) {
    Endpoint place;
    if (!endpoint_of_listener(client->url ? client->url : config()->push_url, &place)) {
        return false;
    }
    Arena arena = {0};
    const char *headers[] = {"Content-Type: application/json", "Expect:", "Accept:",
                             arena_printf(&arena, "Authorization: Bearer %s", place.secret), NULL};
    for (const char **header = headers; *header; header++) {
        client->headers = curl_slist_append(client->headers, *header);
    }
    CURL *curl = client->curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL,
                     arena_printf(&arena, strchr(place.host, ':') ? "http://[%s]:%d" : "http://%s:%d",
                                  *place.path ? "localhost" : place.host, place.port));
    curl_easy_setopt(curl, CURLOPT_UNIX_SOCKET_PATH, *place.path ? place.path : NULL);
    curl_easy_setopt(curl, CURLOPT_PROXY, ""); /* whatever the environment says */
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, client->headers);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, (long)(client->timeout_s ? client->timeout_s : TIMEOUT_S));
    arena_reset(&arena);
    return true;
}

int http_client_request(HttpClient *client, const char *method, const char *path, const char *body) {
    if (!client->curl && !set_up(client)) {
        return 0;
    }
    long status = 0;
    curl_easy_setopt(client->curl, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(client->curl, CURLOPT_REQUEST_TARGET, path);
    curl_easy_setopt(client->curl, CURLOPT_POSTFIELDS, body);
    if (curl_easy_perform(client->curl) == CURLE_OK) {
        curl_easy_getinfo(client->curl, CURLINFO_RESPONSE_CODE, &status);
    }
    return (int)status;
}

int http_client_connect(HttpClient *client, Text *headers) {
    curl_socket_t socket = CURL_SOCKET_BAD;
    http_client_close(client);
    if (!set_up(client) || curl_easy_setopt(client->curl, CURLOPT_CONNECT_ONLY, 1L) != CURLE_OK ||
        curl_easy_perform(client->curl) != CURLE_OK ||
        curl_easy_getinfo(client->curl, CURLINFO_ACTIVESOCKET, &socket) != CURLE_OK || socket < 0) {
        return -1;
    }
    struct timeval timeout = {client->timeout_s ? client->timeout_s : TIMEOUT_S};
    fcntl(socket, F_SETFL, fcntl(socket, F_GETFL) & ~O_NONBLOCK);
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    text_clear(headers);
    text_add(headers, "Host: localhost\r\n");
    for (const struct curl_slist *header = client->headers; header; header = header->next) {
        if (strchr(header->data, ' ')) { /* the others only tell libcurl to leave a header out */
            text_printf(headers, "%s\r\n", header->data);
        }
    }
    return socket;
}

Status http_client_verdict(int http_status, Error *error) {
    if (http_status / 100 == 2) {
        return STATUS_OK;
    }
    if (http_status == 403) {
        return FAIL(error, STATUS_FORBIDDEN, "bad_setting",
                    "The web host refuses the secret in FLIGHTSQUARE_PUSH_URL, which must be its "
                    "FLIGHTSQUARE_PUSH_SECRET.");
    }
    return http_status
               ? FAIL(error, STATUS_UNAVAILABLE, "unavailable",
                      "nginx's internal listener answered with the status %d.", http_status)
               : FAIL(error, STATUS_UNAVAILABLE, "unavailable", "nginx's internal listener does not answer.");
}
