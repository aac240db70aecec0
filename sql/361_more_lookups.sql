-- Counting the five million puzzles of the Lichess database would take a third of a second.
CREATE TABLE puzzle_count AS
SELECT count(*) AS puzzles, count(*) FILTER (WHERE 'homegrown' = ANY (themes)) AS homegrown FROM puzzles;

CREATE FUNCTION puzzles_recount() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE sign integer := CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
    IF TG_OP = 'UPDATE' THEN
        UPDATE puzzle_count SET homegrown = homegrown + CASE WHEN 'homegrown' = ANY (NEW.themes) THEN 1 ELSE -1 END;
    ELSE
        UPDATE puzzle_count SET puzzles = puzzles + sign * total, homegrown = homegrown + sign * own
        FROM (SELECT count(*) AS total, count(*) FILTER (WHERE 'homegrown' = ANY (themes)) AS own FROM changed) change
        WHERE total > 0;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER puzzles_rethemed AFTER UPDATE OF themes ON puzzles
    FOR EACH ROW WHEN (('homegrown' = ANY (OLD.themes)) <> ('homegrown' = ANY (NEW.themes)))
    EXECUTE FUNCTION puzzles_recount();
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
