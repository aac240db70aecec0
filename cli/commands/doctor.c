/* `flightsquare doctor`: names what is wrong, and the cure. */
#include "platform/host/doctor.h"

#include <stdio.h>

#include "cli/command.h"
#include "features/games/games.h"
#include "lib/base/config.h"
#include "platform/uci/engine.h"

enum { CLOCK_TRIES = 30, CLOCK_POLL_MS = 100 };

static void examine_engine(Doctor *doctor) {
    Error error;
    Engine *engine = engine_create(&(EngineOptions){.program = config()->stockfish});
    if (engine_ready(engine, &error) == STATUS_OK) {
        doctor_fine("Engine: %s", engine_name(engine));
    } else {
        doctor_problem(
            doctor, error.message,
            "apt install stockfish, or set FLIGHTSQUARE_STOCKFISH to an engine that the site's user may run");
    }
    engine_free(engine);
}

/* A daemon that has just started is given a moment. */
static void examine_clocks(Doctor *doctor) {
    Error error;
    Store *store = store_open(&error);
    bool running = false;
    for (int tries = 0; tries < CLOCK_TRIES && timers_are_running(store, &running) == STATUS_OK && !running;
         tries++) {
        sleep_ms(CLOCK_POLL_MS);
    }
    store_close(store);
    if (running) {
        doctor_fine("Game clocks are running");
    } else {
        doctor_problem(doctor, "Game clocks stand still, as no engine daemon's heartbeat gets through.",
                       config()->runs_engine ? doctor_read_log(doctor, "engine")
                                             : "run `flightsquare doctor` on an engine host");
    }
}

static Status run_doctor(Invocation *invocation) {
    Doctor doctor = {invocation->arena};
    doctor_examine_machine(&doctor);
    if (config()->runs_engine) {
        examine_engine(&doctor);
        doctor_examine_syzygy(&doctor);
    }
    if (doctor_examine_site(&doctor)) {
        examine_clocks(&doctor);
    }
    if (doctor.problems) {
        return FAIL(invocation->error, STATUS_UNAVAILABLE, "unwell", "Found %d problem%s.", doctor.problems,
                    doctor.problems == 1 ? "" : "s");
    }
    puts("Nothing is wrong.");
    return STATUS_OK;
}

const Command doctor_command = {
    .name = "doctor",
    .summary = "Check the machine, the settings and the site, and name the cure for each problem.",
    .run = run_doctor,
};
