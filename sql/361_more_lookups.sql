-- Counting the five million puzzles of the Lichess database would take a third of a second.
CREATE TABLE puzzle_count AS SELECT count(*) AS puzzles FROM puzzles;

CREATE FUNCTION puzzles_recount() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE puzzle_count SET puzzles = puzzles + CASE TG_OP WHEN 'INSERT' THEN n ELSE -n END
    FROM (SELECT count(*) AS n FROM changed) change WHERE n > 0;
    RETURN NULL;
END $$;
CREATE TRIGGER puzzles_added AFTER INSERT ON puzzles REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION puzzles_recount();
CREATE TRIGGER puzzles_deleted AFTER DELETE ON puzzles REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION puzzles_recount();

CREATE INDEX games_of_variants ON games (id) WHERE variant <> 'standard';
-- The newest users are mostly guests.
CREATE INDEX users_members ON users (id) WHERE username IS NOT NULL;

-- A club's rating list is worked out from these alone.
CREATE INDEX entrants_listed ON entrants (tournament_id, id) INCLUDE (club_player_id) WHERE club_player_id IS NOT NULL;
CREATE INDEX tournament_boards_rated ON tournament_boards (tournament_id, round, paired_at) INCLUDE (white_id, black_id, result)
    WHERE NOT unrated AND result IN ('1-0', '0-1', '1/2-1/2');
