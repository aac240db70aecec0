#include "cli/command.h"
#include "engine/daemon.h"

static Status run(Invocation *invocation) {
    return daemon_run(invocation->error);
}

const Command serve_engine_command = {
    .name = "serve engine",
    .summary = "Run the queue's jobs and the games' timers.",
    .internal = true,
    .run = run,
};
