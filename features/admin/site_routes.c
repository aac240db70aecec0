/* The site as a whole: its health and its state. */
#include "features/admin/settings_store.h"
#include "features/admin/site_address.h"
#include "features/admin/switches.h"
#include "features/hooks.h"
#include "platform/http/route.h"
#include "platform/queue/job_slots.h"

static Status get_health(Request *request) {
    json_t *unused;
    TRY(settings_get(request->store, "chat", &unused));
    json_put(request->reply, "ok", json_true());
    return STATUS_OK;
}

static Status get_site(Request *request) {
    bool engine;
    TRY(job_slots_engine_works(request->store, &engine));
    json_put(request->reply, "engine", json_boolean(engine));
    json_put(request->reply, "address",
             json_string_or_null(site_address_for(request->arena, request->address)));
    FOR_EACH_DECLARED(Switch, one, switches, name) {
        if (one->public) {
            json_t *value;
            TRY(site_switch(request->store, one->name, &value));
            json_put(request->reply, one->name, json_deep_copy(value));
        }
    }
    TRY_HOOKS(describe_site, request->store, request->reply);
    return STATUS_OK;
}

const Route site_routes[] = {
    {"GET", "/health", ACCESS_ANYONE, get_health},
    {"GET", "/site", ACCESS_ANYONE, get_site},
    {0},
};
