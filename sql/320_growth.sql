-- Indexes for what would otherwise read the whole of a table that grows.
DROP INDEX ratings_pool;
CREATE INDEX ratings_ranked ON ratings (pool, rating DESC, user_id);

CREATE INDEX sessions_used ON sessions (used_at) WHERE label IS NULL;
CREATE INDEX ended_sessions_age ON ended_sessions (ended_at);
