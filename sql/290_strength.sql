-- The rating at which a user played their latest games, as told from the moves alone.
CREATE TABLE strength_estimates (
    user_id bigint PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    rating integer NOT NULL,
    deviation integer NOT NULL
);
