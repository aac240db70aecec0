-- A collection's games are public and have no owner.
CREATE TABLE collections (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX collections_name ON collections (lower(name));

-- One file on its way in. Its row outlives an undo.
CREATE TABLE import_batches (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    started_by bigint REFERENCES users ON DELETE SET NULL, -- null from the command line
    owner_id bigint REFERENCES users ON DELETE CASCADE,
    collection_id bigint REFERENCES collections ON DELETE CASCADE,
    file_name text NOT NULL,
    fingerprint text, -- from the uploader, who may come back with the same file to finish
    encoding text,
    dry_run boolean NOT NULL,
    under_quota boolean NOT NULL,
    listed boolean NOT NULL, -- false for a single game that another page saved
    status text NOT NULL DEFAULT 'uploading', -- or queued, running, done, cancelled, failed, undoing or undone
    error_code text,
    error text,

    size_bytes bigint NOT NULL,
    received_bytes bigint NOT NULL DEFAULT 0,
    read_bytes bigint NOT NULL DEFAULT 0,

    -- How far the reader has come (a PgnMark). It is committed with the games before it.
    mark_offset bigint NOT NULL DEFAULT 0,
    mark_line bigint NOT NULL DEFAULT 1,
    mark_games bigint NOT NULL DEFAULT 0,
    mark_inside_game boolean NOT NULL DEFAULT false,

    imported bigint NOT NULL DEFAULT 0,
    duplicates bigint NOT NULL DEFAULT 0,
    rejected bigint NOT NULL DEFAULT 0,
    legacy bigint NOT NULL DEFAULT 0, -- games that were not in UTF-8
    
    -- What it holds now, which is what a quota counts.
    kept_games bigint NOT NULL DEFAULT 0,
    kept_bytes bigint NOT NULL DEFAULT 0,
    kept_refusals bigint NOT NULL DEFAULT 0,
    kept_refusal_bytes bigint NOT NULL DEFAULT 0,

    created_at timestamptz NOT NULL DEFAULT now(),
    changed_at timestamptz NOT NULL DEFAULT now(),
    CHECK ((owner_id IS NULL) <> (collection_id IS NULL))
);
CREATE INDEX import_batches_owner ON import_batches (owner_id, id);
CREATE INDEX import_batches_starter ON import_batches (started_by, id);
CREATE INDEX import_batches_collection ON import_batches (collection_id) WHERE collection_id IS NOT NULL;

-- The uploaded file, until its batch has no more use for it.
CREATE TABLE import_chunks (
    batch_id bigint NOT NULL REFERENCES import_batches ON DELETE CASCADE,
    first_byte bigint NOT NULL,
    bytes bytea NOT NULL,
    PRIMARY KEY (batch_id, first_byte)
);
ALTER TABLE import_chunks ALTER bytes SET STORAGE EXTERNAL;

CREATE TABLE import_refusals (
    batch_id bigint NOT NULL REFERENCES import_batches ON DELETE CASCADE,
    game bigint NOT NULL,
    line bigint NOT NULL,
    code text NOT NULL,
    message text NOT NULL,
    move text,
    white text,
    black text,
    source text NOT NULL,
    PRIMARY KEY (batch_id, game)
);

-- The games that a dry run would have stored, so that it counts a repeat within its file as a real run does.
CREATE TABLE import_dry_keys (
    batch_id bigint NOT NULL REFERENCES import_batches ON DELETE CASCADE,
    import_key bigint NOT NULL,
    PRIMARY KEY (batch_id, import_key)
);

-- The names that a user goes by in their files, besides their username.
CREATE TABLE player_names (
    user_id bigint PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    names text[] NOT NULL
);

-- All null in a game that was played here. No foreign keys, which would halve the speed of an import.
ALTER TABLE games
    ADD COLUMN batch_id bigint,
    ADD COLUMN collection_id bigint,
    ADD COLUMN import_key bigint, -- a hash of the game's identity and its owner or collection; see lib/pgn/facts.h
    ADD COLUMN played_at timestamptz, -- from the tags; the time of the import when they give no year
    ADD COLUMN owner_seat integer, -- the owner's seat, 0 or 1, when one of their names played
    ADD COLUMN pgn_tags text COMPRESSION lz4, -- the tag section, as it is exported
    ADD COLUMN pgn_moves text COMPRESSION lz4; -- the movetext; null when `moves` and `ply_clocks` say it all
CREATE UNIQUE INDEX games_import_key ON games (import_key) WHERE import_key IS NOT NULL;
CREATE INDEX games_batch ON games (batch_id, id) WHERE batch_id IS NOT NULL;
CREATE INDEX games_imported_owner ON games (owner_id, played_at, id) WHERE batch_id IS NOT NULL AND owner_id IS NOT NULL;
CREATE INDEX games_collection ON games (collection_id, played_at, id) WHERE collection_id IS NOT NULL;

CREATE FUNCTION import_count_deleted() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE import_batches b SET kept_games = kept_games - gone.games, kept_bytes = kept_bytes - gone.bytes
    FROM (
        SELECT batch_id, count(*) AS games,
            sum(octet_length(moves) + coalesce(octet_length(pgn_tags), 0) + coalesce(octet_length(pgn_moves), 0)) AS bytes
        FROM deleted WHERE batch_id IS NOT NULL GROUP BY batch_id
    ) gone
    WHERE b.id = gone.batch_id;
    RETURN NULL;
END $$;
CREATE TRIGGER import_count_deleted AFTER DELETE ON games REFERENCING OLD TABLE AS deleted
FOR EACH STATEMENT EXECUTE FUNCTION import_count_deleted();

-- Stands in for the cascade of a foreign key.
CREATE FUNCTION import_delete_games() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM games WHERE batch_id = OLD.id;
    RETURN NULL;
END $$;
CREATE TRIGGER import_delete_games AFTER DELETE ON import_batches
FOR EACH ROW EXECUTE FUNCTION import_delete_games();
