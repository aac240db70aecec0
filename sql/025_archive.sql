-- The list that `openings import` loaded, in the Lichess format. With no row, Scid's names are used.
CREATE TABLE opening_list (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    version bigint NOT NULL,
    tsv text NOT NULL
);
