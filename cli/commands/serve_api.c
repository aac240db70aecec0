#include "cgi/worker.h"
#include "cli/command.h"

static Status run(Invocation *invocation) {
    return worker_run(invocation->error);
}

const Command serve_api_command = {
    .name = "serve api",
    .summary = "Answer FastCGI requests from the socket on standard input.",
    .internal = true,
    .run = run,
};
