-- One user's work on one lesson of lib/learn/syllabus.c.
CREATE TABLE course_progress (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    lesson text NOT NULL,
    steps integer NOT NULL DEFAULT 0, -- a bit for each that is done
    slipped boolean NOT NULL DEFAULT false, -- a wrong move or a hint came before it was finished
    spent_ms bigint NOT NULL DEFAULT 0,
    touched_at timestamptz NOT NULL DEFAULT now(),
    finished_at timestamptz,
    PRIMARY KEY (user_id, lesson)
);

-- One user's schedule for one ending, and their latest try at it.
CREATE TABLE ending_progress (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    ending text NOT NULL, -- an id of lib/learn/endgames.c, or "game-" and that of a game

    -- Only in one that they spoiled in a game.
    game_id bigint REFERENCES games ON DELETE CASCADE,
    ply integer, -- of the error, from 0
    san text,
    fen text,
    goal text CHECK (goal IN ('win', 'hold')),
    retired boolean NOT NULL DEFAULT false,

    round integer NOT NULL DEFAULT 0, -- the tries graded so far
    stability double precision NOT NULL DEFAULT 0,
    difficulty double precision NOT NULL DEFAULT 0,
    tried_at timestamptz,
    due_at timestamptz,
    achieved_at timestamptz, -- the last time

    version integer NOT NULL DEFAULT 0, -- counts the changes to the try
    moves jsonb NOT NULL DEFAULT '[]', -- both sides', in UCI
    rulings jsonb NOT NULL DEFAULT '[]', -- of the API's EndingRuling
    state text NOT NULL DEFAULT 'playing' CHECK (state IN ('playing', 'achieved', 'spoiled')),
    awaits text CHECK (awaits IN ('ruling', 'hint')),
    hint text,
    failed boolean NOT NULL DEFAULT false, -- the engine gave no answer
    graded boolean NOT NULL DEFAULT false,
    helped boolean NOT NULL DEFAULT false, -- by a hint or a second try, since it was last achieved
    spent_ms bigint NOT NULL DEFAULT 0, -- likewise since then
    touched_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (user_id, ending)
);
CREATE INDEX ending_progress_game ON ending_progress (game_id) WHERE game_id IS NOT NULL;

-- Each user's mistakes and blunders in the endings of their reviewed games.
CREATE VIEW ending_errors AS
SELECT p.user_id, m.game_id, m.ply, m.loss
FROM (SELECT user_id, game_id, seat FROM played_games
      UNION ALL SELECT owner_id, id, owner_seat FROM games WHERE batch_id IS NOT NULL AND owner_id IS NOT NULL) p
JOIN review_moves m USING (game_id, seat)
WHERE m.phase = 'endgame' AND m.label IN ('mistake', 'blunder') AND p.user_id IS NOT NULL;

-- Each user's latest twenty such games are looked at now.
INSERT INTO jobs (kind, class, user_id, subject, turn)
SELECT 'spoiled_endings', 3, user_id, game_id, place
FROM (SELECT user_id, game_id, row_number() OVER (PARTITION BY user_id ORDER BY game_id DESC) AS place
      FROM ending_errors GROUP BY user_id, game_id) latest
WHERE place <= 20;
