-- Endings by kind. "rookEndgame" and "pawnEndgame" are there already.
UPDATE puzzle_themes SET place = place + 4 WHERE name = 'homegrown';
INSERT INTO puzzle_themes SELECT name, (SELECT place FROM puzzle_themes WHERE name = 'pawnEndgame') + step
FROM unnest(ARRAY['knightEndgame', 'bishopEndgame', 'queenEndgame', 'queenRookEndgame']) WITH ORDINALITY AS added (name, step);
CREATE INDEX "puzzles_knightEndgame" ON puzzles (rating) WHERE themes @> ARRAY['knightEndgame'];
CREATE INDEX "puzzles_bishopEndgame" ON puzzles (rating) WHERE themes @> ARRAY['bishopEndgame'];
CREATE INDEX "puzzles_queenEndgame" ON puzzles (rating) WHERE themes @> ARRAY['queenEndgame'];
CREATE INDEX "puzzles_queenRookEndgame" ON puzzles (rating) WHERE themes @> ARRAY['queenRookEndgame'];

-- The editions of data/puzzles.csv that have been loaded, by their checksums.
CREATE TABLE puzzle_editions (checksum bigint PRIMARY KEY);

ALTER TABLE drills
    ADD find_chance real, -- that a player of the user's rating finds a good move; NULL when it is not known
    ADD spare boolean NOT NULL DEFAULT false; -- a poor lesson, which is not due until it has been tried
