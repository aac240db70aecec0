-- A job is deleted when it is done. lib/store/jobs.h explains leases and turns.
CREATE TABLE jobs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind text NOT NULL,
    class integer NOT NULL, -- 0 play, 1 live, 2 review, 3 bulk, 4 chore
    user_id bigint NOT NULL DEFAULT 0, -- whose turn it uses; 0 for the site's own work
    subject bigint NOT NULL DEFAULT 0, -- the game or batch that it is about
    payload jsonb NOT NULL DEFAULT '{}',
    key text, -- two unfailed jobs of one kind never share a key
    turn bigint NOT NULL,
    status text NOT NULL DEFAULT 'queued', -- queued, running or failed
    not_before timestamptz NOT NULL DEFAULT now(),
    lease integer NOT NULL DEFAULT 0, -- counts the claims, and so is the token of the latest
    lease_until timestamptz,
    daemon text,
    failures integer NOT NULL DEFAULT 0,
    interruptions integer NOT NULL DEFAULT 0,
    lost_leases integer NOT NULL DEFAULT 0,
    error text,
    created_at timestamptz NOT NULL DEFAULT now(),
    started_at timestamptz
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000);
CREATE INDEX jobs_next ON jobs (class, turn, id) WHERE status = 'queued';
CREATE INDEX jobs_turns ON jobs (user_id, class, turn) WHERE status <> 'failed';
CREATE INDEX jobs_running ON jobs (daemon) WHERE status = 'running';
CREATE INDEX jobs_subject ON jobs (subject, kind);
CREATE UNIQUE INDEX jobs_key ON jobs (kind, key) WHERE status <> 'failed';

CREATE FUNCTION next_turn(who bigint, of_class integer) RETURNS bigint LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN greatest(
        1,
        (SELECT min(turn) FROM jobs WHERE class = of_class AND status = 'queued'),
        (SELECT max(turn) + 1 FROM jobs WHERE user_id = who AND class = of_class AND status <> 'failed'));
END $$;

-- No job of a class listed here is started.
CREATE TABLE paused_classes (class integer PRIMARY KEY);

-- Each daemon reports its threads every second. Rows that stay silent for a minute are removed.
CREATE UNLOGGED TABLE job_slots (
    daemon text NOT NULL,
    slot integer NOT NULL,
    lane text NOT NULL, -- foreground, bulk or chores; the last has no engine
    job_id bigint,
    engine_pid integer,
    engine_name text,
    engine_problem text, -- why no engine can be started
    nodes bigint NOT NULL,
    nodes_per_second bigint NOT NULL,
    busy_ms bigint NOT NULL,
    restarts integer NOT NULL,
    seen_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (daemon, slot)
);

-- Jobs done in each minute of the last day.
CREATE UNLOGGED TABLE job_counts (
    minute timestamptz NOT NULL,
    class integer NOT NULL,
    done integer NOT NULL,
    PRIMARY KEY (minute, class)
);
