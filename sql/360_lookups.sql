-- A user's errors are a twentieth of their reviewed moves.
CREATE INDEX review_errors ON review_moves (game_id, seat) INCLUDE (ply, reason) WHERE label IN ('mistake', 'blunder');
CREATE INDEX reviews_accuracy ON reviews (game_id) INCLUDE (accuracy);

-- Every run of three letters. A name that holds a text has all of that text's runs.
CREATE FUNCTION letter_runs(words text) RETURNS text[] LANGUAGE sql IMMUTABLE STRICT COST 2000
RETURN ARRAY(SELECT substr(lower(words), place, 3) FROM generate_series(1, length(lower(words)) - 2) place);
CREATE INDEX users_letter_runs ON users USING gin (letter_runs(name || ' ' || coalesce(username, '')));

CREATE INDEX club_players_group ON club_players (coalesce(group_id, 0));
CREATE INDEX tournaments_rated ON tournaments (coalesce(group_id, 0)) WHERE venue = 'board' AND rated;
