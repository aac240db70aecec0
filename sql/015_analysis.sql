-- A user's variations and comments on a game, as PGN whose main line is the game's.
CREATE TABLE analyses (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    game_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    pgn text NOT NULL,
    saved_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, game_id)
);
CREATE INDEX analyses_game ON analyses (game_id);

-- The token is kept as it is, so that its owner can copy the link again. It opens nothing but this review.
CREATE TABLE review_shares (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    game_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    token text NOT NULL UNIQUE,
    PRIMARY KEY (user_id, game_id)
);
CREATE INDEX review_shares_game ON review_shares (game_id);

-- What someone at a board wants from the engine just now: live lines, or a verdict on a move. Asking is repeated
-- for as long as the answer is wanted, so nothing is lost with these rows.
CREATE UNLOGGED TABLE engine_questions (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    digest text NOT NULL, -- of the question
    question jsonb NOT NULL,
    wanted_until timestamptz NOT NULL,
    slices integer NOT NULL DEFAULT 0,
    answer json,
    done boolean NOT NULL DEFAULT false,
    failure text,
    UNIQUE (user_id, digest)
);
