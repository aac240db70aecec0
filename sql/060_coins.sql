-- Play money. The unique key makes each cause count once, and the check allows no overdraft. Whoever adds a row
-- holds the user's, so `balance` follows from the one before.
CREATE TABLE coin_ledger (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    kind text NOT NULL, -- welcome, visit, win, hint, board, sponsor_game or sponsor_break
    cause text NOT NULL, -- a day, a game, a game and its ply, a board or a viewing
    amount integer NOT NULL,
    balance integer NOT NULL CHECK (balance >= 0),
    at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (user_id, kind, cause)
);
CREATE INDEX coin_ledger_latest ON coin_ledger (user_id, id);

-- Rows go only with their user.
CREATE FUNCTION coin_ledger_keep() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' AND pg_trigger_depth() > 1 THEN
        RETURN OLD;
    END IF;
    RAISE EXCEPTION 'The coin ledger is append-only.';
END $$;
CREATE TRIGGER coin_ledger_keep BEFORE UPDATE OR DELETE ON coin_ledger
FOR EACH ROW EXECUTE FUNCTION coin_ledger_keep();

CREATE TABLE sponsor (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    version bigint NOT NULL,
    name text NOT NULL,
    link text NOT NULL,
    image bytea NOT NULL,
    image_type text NOT NULL
);

-- A user has one viewing at a time; starting another forgets the first.
CREATE TABLE sponsor_viewings (
    user_id bigint PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    id bigint GENERATED ALWAYS AS IDENTITY,
    kind text NOT NULL, -- as in the ledger
    started_at timestamptz NOT NULL DEFAULT now()
);
