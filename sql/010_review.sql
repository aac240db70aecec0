-- A game's finished review. A deeper one replaces it.
CREATE TABLE reviews (
    game_id bigint PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    effort text NOT NULL, -- quick, standard or deep
    engine text NOT NULL,
    nodes bigint NOT NULL,
    accuracy real[] NOT NULL, -- White's, then Black's; null for a player who made no move
    phase_accuracy real[] NOT NULL, -- [colour][opening, middlegame, endgame]; null likewise
    counts jsonb NOT NULL, -- as in the API's Review
    body json NOT NULL, -- the API's Review
    finished_at timestamptz NOT NULL DEFAULT now()
);

-- The moves of each finished review, for statistics and drills.
CREATE TABLE review_moves (
    game_id bigint NOT NULL REFERENCES reviews ON DELETE CASCADE,
    ply integer NOT NULL, -- from 0
    seat integer NOT NULL, -- 0 White, 1 Black
    phase text NOT NULL,
    label text NOT NULL,
    loss real NOT NULL,
    win_before real NOT NULL, -- the mover's chance, 0-100
    missed_chance boolean NOT NULL,
    move text NOT NULL, -- UCI, as is `best`
    best text NOT NULL,
    reason text, -- the code of the first reason
    PRIMARY KEY (game_id, ply)
);

-- A review under way. Its chunks are the jobs of kind "review" whose subject is the game, and they alone say
-- whether it is waiting or has failed. Without any, it was cancelled.
CREATE TABLE review_runs (
    game_id bigint PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    effort text NOT NULL,
    user_id bigint REFERENCES users ON DELETE SET NULL, -- who asked
    round integer NOT NULL DEFAULT -1, -- 0 is the first sweep
    chunks integer NOT NULL DEFAULT 1, -- in this round
    chunks_done integer NOT NULL DEFAULT 0,
    findings integer[] NOT NULL DEFAULT '{}', -- see lib/store/review_findings.c
    provisional json
);
CREATE INDEX review_runs_user ON review_runs (user_id);

-- Searches of opening positions, which any game may reuse.
CREATE TABLE opening_findings (
    engine text NOT NULL,
    search bigint NOT NULL, -- a hash of all that decides the result
    finding integer[] NOT NULL,
    found_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (engine, search)
);
