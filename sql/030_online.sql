-- Those who wait for a quick match. A crash may empty it, and their pages then ask again.
CREATE UNLOGGED TABLE seeks (
    user_id bigint PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    variant text NOT NULL,
    clock_kind text NOT NULL,
    clock_initial integer NOT NULL,
    clock_increment integer NOT NULL,
    rated boolean NOT NULL,
    rating integer NOT NULL,
    game_id bigint, -- set by the pairing
    created_at timestamptz NOT NULL DEFAULT now(),
    seen_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE chat_messages (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    text text NOT NULL,
    at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX chat_messages_game ON chat_messages (game_id, id);
CREATE INDEX chat_messages_user ON chat_messages (user_id);

CREATE TABLE blocks (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    blocked_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (user_id, blocked_id)
);
CREATE INDEX blocks_blocked ON blocks (blocked_id);

-- A report keeps its own copy of the chat, which deleting the game does not remove.
CREATE TABLE reports (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    reported_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    reason text NOT NULL,
    messages jsonb NOT NULL,
    open boolean NOT NULL DEFAULT true,
    at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX reports_user ON reports (user_id);
CREATE INDEX reports_reported ON reports (reported_id);
