#include "features/admin/site_address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <inttypes.h>
#include <net/if.h>
#include <string.h>

#include "lib/base/config.h"

static bool is_loopback(const char *host) {
    return string_starts_with(host, "127.") || string_equal(host, "::1") || string_equal(host, "localhost");
}

static const char *first_interface(Arena *arena) {
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0) {
        return NULL;
    }
    const char *found = NULL;
    for (const struct ifaddrs *one = all; one && !found; one = one->ifa_next) {
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            found = inet_ntop(AF_INET, &((const struct sockaddr_in *)one->ifa_addr)->sin_addr,
                              arena_alloc(arena, INET_ADDRSTRLEN), INET_ADDRSTRLEN);
        }
    }
    freeifaddrs(all);
    return found;
}

const char *site_network_address(Arena *arena) {
    if (*config()->site_url) {
        return config()->site_url;
    }
    const char *host = config()->address;
    if (string_equal(host, "0.0.0.0") || string_equal(host, "::")) {
        host = first_interface(arena);
    }
    if (!host || is_loopback(host)) {
        return NULL;
    }
    return arena_printf(arena, strchr(host, ':') ? "%s://[%s]:%" PRId64 : "%s://%s:%" PRId64,
                        *config()->tls_certificate ? "https" : "http", host, config()->port);
}

const char *site_address_for(Arena *arena, const char *visitor) {
    return *config()->site_url || is_loopback(visitor) ? site_network_address(arena) : NULL;
}
