ALTER TABLE strength_estimates ADD estimated_at timestamptz NOT NULL DEFAULT now();

-- How likely the model of human play finds a user's moves, in each of their latest games: a Likelihood of
-- lib/diagnosis/played_rating.h. All of it can be made again.
CREATE TABLE move_likelihoods (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    game_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    seat integer NOT NULL,
    stamp integer NOT NULL,
    moves integer NOT NULL,
    sums integer[] NOT NULL, -- in thousandths
    PRIMARY KEY (user_id, game_id)
);
CREATE INDEX move_likelihoods_game ON move_likelihoods (game_id);
