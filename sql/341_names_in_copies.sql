-- A player's name is copied into the notes that others keep on a game, and into the games that a scoresheet becomes.
-- It is taken out of both when their account is deleted.

-- `side` is 0 for White. Tags come first, so the first match is the tag.
CREATE FUNCTION pgn_without_name(pgn text, side integer) RETURNS text LANGUAGE sql IMMUTABLE
RETURN regexp_replace(pgn, CASE side WHEN 0 THEN '^(\[White ").*("\])$' ELSE '^(\[Black ").*("\])$' END, '\1?\2', 'n');

-- Whom each copy of a scoresheet names. The copies outlive their board and their tournament.
CREATE TABLE scoresheet_players (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    game_id bigint NOT NULL, -- no foreign key, which each game of an undone import would have to consult
    side integer NOT NULL,
    PRIMARY KEY (user_id, game_id)
);

CREATE TEMPORARY TABLE named ON COMMIT DROP AS
SELECT e.user_id, e.name IS NULL AND e.user_id IS NULL AS deleted, game, (e.id = b.black_id)::integer AS side
FROM tournament_boards b JOIN entrants e ON e.id IN (b.white_id, b.black_id), unnest(copies) AS game;

INSERT INTO scoresheet_players SELECT user_id, game, side FROM named WHERE user_id IS NOT NULL ON CONFLICT DO NOTHING;

DO $$
BEGIN
    FOR lost IN 0..1 LOOP
        UPDATE games SET pgn_tags = pgn_without_name(pgn_tags, lost),
            white = CASE lost WHEN 0 THEN '?' ELSE white END, black = CASE lost WHEN 1 THEN '?' ELSE black END
        WHERE id IN (SELECT game FROM named WHERE deleted AND side = lost);
        UPDATE analyses SET pgn = pgn_without_name(pgn, lost) WHERE game_id IN (
            SELECT game FROM named WHERE deleted AND side = lost
            UNION SELECT game_id FROM seats WHERE seat = lost AND num_nonnulls(user_id, bot, name) = 0);
    END LOOP;
END $$;
