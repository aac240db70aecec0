-- The list that `openings import` loaded, in the Lichess format. With no row, Scid's names are used.
CREATE TABLE opening_list (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    version bigint NOT NULL,
    tsv text NOT NULL
);

-- An online game belongs to all its players, so deleting it only takes it out of one person's archive.
CREATE TABLE hidden_games (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    game_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user_id, game_id)
);
CREATE INDEX hidden_games_game ON hidden_games (game_id);

-- One row for each game that a user played here. They hold every seat of a local game, and their own is the one
-- that has no other name; `seat` is null when there is none such.
CREATE VIEW played_games AS
SELECT s.user_id, g.id AS game_id, g.created_at AS played_at,
       CASE WHEN g.mode <> 'local' OR s.name IS NULL THEN s.seat END AS seat,
       g.mode, g.variant, g.start_fen, g.moves, g.result, g.clock_kind, g.clock_initial, g.clock_increment
FROM seats s JOIN games g ON g.id = s.game_id
WHERE (g.mode <> 'local' OR s.seat = (
        SELECT o.seat FROM seats o WHERE o.game_id = g.id ORDER BY o.name IS NOT NULL, o.seat LIMIT 1))
  AND NOT EXISTS (SELECT FROM hidden_games h WHERE h.user_id = s.user_id AND h.game_id = g.id);

-- The games of data/classics.pgn, each stored when it is first opened.
CREATE TABLE classics (
    name text PRIMARY KEY,
    game_id bigint NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE
);

-- The search index, whose format is in lib/search/segment.h. All of it can be made again from `games`. A batch's
-- segments cover its games without a gap from the first on, so those after `last_id` are the ones still to index.
CREATE TABLE search_segments (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    batch_id bigint NOT NULL REFERENCES import_batches ON DELETE CASCADE,
    book bigint NOT NULL, -- the fingerprint of the opening book that named its games
    first_id bigint NOT NULL, -- a game's slot is its id less this
    last_id bigint NOT NULL,
    games integer NOT NULL,
    newest bigint NOT NULL, -- seconds since 1970
    build_ms integer NOT NULL,
    deleted integer[] NOT NULL DEFAULT '{}', -- slots
    facts bytea NOT NULL
);
CREATE INDEX search_segments_batch ON search_segments (batch_id, last_id);

CREATE TABLE search_buckets (
    segment_id bigint NOT NULL REFERENCES search_segments ON DELETE CASCADE,
    bucket integer NOT NULL,
    postings bytea NOT NULL,
    PRIMARY KEY (segment_id, bucket)
);

-- Unpacking would take longer than the whole search.
ALTER TABLE search_segments ALTER facts SET STORAGE EXTERNAL;
ALTER TABLE search_buckets ALTER postings SET STORAGE EXTERNAL;

-- The key of an advisory lock. Whoever makes a segment holds it alone, and whoever changes imported games shares it,
-- so a segment is made either after a change or in time to be corrected by it.
CREATE FUNCTION search_index_lock() RETURNS bigint LANGUAGE sql IMMUTABLE RETURN 25;

CREATE FUNCTION search_index_drop_games() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM gone WHERE batch_id IS NOT NULL) THEN
        PERFORM pg_advisory_xact_lock_shared(search_index_lock());
        UPDATE search_segments s SET deleted = s.deleted || d.slots
        FROM (
            SELECT covering.id, array_agg((gone.id - covering.first_id)::integer) AS slots
            FROM gone, LATERAL (
                SELECT c.id, c.first_id FROM search_segments c
                WHERE c.batch_id = gone.batch_id AND c.last_id >= gone.id ORDER BY c.last_id LIMIT 1) covering
            GROUP BY covering.id) d
        WHERE s.id = d.id;
        DELETE FROM search_segments WHERE batch_id IN (
            SELECT emptied.batch_id FROM (SELECT DISTINCT batch_id FROM gone) emptied
            WHERE NOT EXISTS (SELECT FROM games g WHERE g.batch_id = emptied.batch_id));
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER search_index_drop_games AFTER DELETE ON games REFERENCING OLD TABLE AS gone
FOR EACH STATEMENT EXECUTE FUNCTION search_index_drop_games();

CREATE FUNCTION search_index_reopen() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(search_index_lock());
    DELETE FROM search_segments WHERE batch_id = NEW.batch_id AND last_id >= NEW.id;
    RETURN NULL;
END $$;
CREATE TRIGGER search_index_reopen AFTER UPDATE OF owner_seat ON games
FOR EACH ROW WHEN (OLD.owner_seat IS DISTINCT FROM NEW.owner_seat) EXECUTE FUNCTION search_index_reopen();

-- For each batch, the id up to which its games are indexed with this book.
CREATE FUNCTION indexed_batches(of_book bigint)
RETURNS TABLE (id bigint, owner_id bigint, collection_id bigint, last_id bigint) LANGUAGE sql STABLE AS $$
    SELECT b.id, b.owner_id, b.collection_id, coalesce((
        SELECT max(s.last_id) FROM search_segments s WHERE s.batch_id = b.id AND s.book = of_book), 0)
    FROM import_batches b
$$;
