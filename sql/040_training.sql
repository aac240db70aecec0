-- Rows of the Lichess database, and our own, which have the theme "homegrown" and a rating that moves with play.
CREATE TABLE puzzles (
    id text COLLATE "C" PRIMARY KEY,
    rating integer NOT NULL,
    deviation real NOT NULL,
    fen text NOT NULL, -- before the opponent's move
    moves text NOT NULL, -- UCI: that move, then the solution
    themes text[] NOT NULL,
    game_url text NOT NULL
);
CREATE INDEX puzzles_rating ON puzzles (rating);

-- The themes that a solver may ask for. Each has a partial index, so that finding the nearest rating takes one
-- descent even for a rare theme, or at a rating where it does not occur.
CREATE TABLE puzzle_themes (name text PRIMARY KEY, place integer NOT NULL);
INSERT INTO puzzle_themes SELECT * FROM unnest(ARRAY[
    'fork', 'pin', 'skewer', 'discoveredAttack', 'doubleCheck', 'hangingPiece', 'trappedPiece', 'sacrifice',
    'deflection', 'attraction', 'clearance', 'interference', 'intermezzo', 'capturingDefender', 'quietMove',
    'defensiveMove', 'zugzwang', 'promotion', 'underPromotion', 'enPassant', 'castling',
    'mate', 'mateIn1', 'mateIn2', 'mateIn3', 'mateIn4', 'mateIn5', 'backRankMate', 'smotheredMate',
    'opening', 'middlegame', 'endgame', 'rookEndgame', 'pawnEndgame', 'homegrown'
]) WITH ORDINALITY;

DO $$
DECLARE theme text;
BEGIN
    FOR theme IN SELECT name FROM puzzle_themes LOOP
        EXECUTE format('CREATE INDEX %I ON puzzles (rating) WHERE themes @> ARRAY[%L]', 'puzzles_' || theme, theme);
    END LOOP;
END $$;

CREATE FUNCTION puzzle_theme_in_stock(theme text) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE lowest integer;
BEGIN
    EXECUTE format('SELECT min(rating) FROM puzzles WHERE themes @> ARRAY[%L]', theme) INTO lowest;
    RETURN lowest IS NOT NULL;
END $$;

-- `solved` is set once, by the first wrong move, the last right one or a look at the solution.
CREATE TABLE puzzle_attempts (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    puzzle_id text COLLATE "C" NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    hinted boolean NOT NULL DEFAULT false,
    solved boolean,
    rating_change integer,
    finished_at timestamptz,
    PRIMARY KEY (user_id, puzzle_id)
);
CREATE INDEX puzzle_attempts_latest ON puzzle_attempts (user_id, finished_at) WHERE finished_at IS NOT NULL;

CREATE TABLE puzzle_solvers (
    user_id bigint PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    attempted integer NOT NULL DEFAULT 0,
    solved integer NOT NULL DEFAULT 0,
    streak integer NOT NULL DEFAULT 0,
    best_streak integer NOT NULL DEFAULT 0
);

CREATE TABLE daily_puzzles (
    day date PRIMARY KEY, -- in UTC
    puzzle_id text COLLATE "C" NOT NULL REFERENCES puzzles ON DELETE CASCADE
);

CREATE TABLE mined_games (game_id bigint PRIMARY KEY REFERENCES games ON DELETE CASCADE);

-- An error in one of the user's games (game_id), or a puzzle that they failed (puzzle_id), and when to try it next.
CREATE TABLE drills (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    puzzle_id text COLLATE "C" REFERENCES puzzles ON DELETE CASCADE,
    game_id bigint REFERENCES games ON DELETE CASCADE,
    ply integer,
    mistake jsonb, -- the API's Mistake
    reasons jsonb NOT NULL DEFAULT '[]',

    -- See ExerciseText in lib/puzzles/exercise.h.
    fen text NOT NULL,
    chess960 boolean NOT NULL DEFAULT false,
    moves text NOT NULL,
    first_ply integer NOT NULL,
    holding text,

    round integer NOT NULL DEFAULT 0, -- the tries graded so far
    hinted boolean NOT NULL DEFAULT false, -- in this round
    retired boolean NOT NULL DEFAULT false,
    stability double precision NOT NULL DEFAULT 0,
    difficulty double precision NOT NULL DEFAULT 0,
    tried_at timestamptz,
    due_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (game_id, ply, user_id),
    UNIQUE (puzzle_id, user_id),
    CHECK ((puzzle_id IS NULL) <> (game_id IS NULL))
);
CREATE INDEX drills_due ON drills (user_id, due_at);

-- The file that an admin sent last, and what came of it.
CREATE TABLE puzzle_loads (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    file_name text NOT NULL,
    status text NOT NULL DEFAULT 'uploading', -- or loading, done or failed
    size_bytes bigint NOT NULL,
    received_bytes bigint NOT NULL DEFAULT 0,
    read_bytes bigint NOT NULL DEFAULT 0,
    last_line bigint NOT NULL DEFAULT 0, -- committed with the rows up to it
    report json, -- the API's PuzzleLoadReport
    failure text
);
CREATE UNIQUE INDEX puzzle_loads_only ON puzzle_loads ((true));

CREATE TABLE puzzle_load_chunks (
    load_id bigint NOT NULL REFERENCES puzzle_loads ON DELETE CASCADE,
    first_byte bigint NOT NULL,
    bytes bytea NOT NULL,
    PRIMARY KEY (load_id, first_byte)
);
ALTER TABLE puzzle_load_chunks ALTER bytes SET STORAGE EXTERNAL;
