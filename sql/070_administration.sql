CREATE TABLE invitations (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    code text NOT NULL UNIQUE,
    note text NOT NULL,
    uses_left integer NOT NULL CHECK (uses_left >= 0),
    expires_at timestamptz NOT NULL
);

-- People are named by id alone, so that deleting an account takes its name out of the log too.
CREATE TABLE admin_log (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT now(),
    admin_id bigint REFERENCES users ON DELETE SET NULL,
    action text NOT NULL,
    subject_id bigint REFERENCES users ON DELETE SET NULL,
    detail text NOT NULL
);
CREATE INDEX admin_log_admin ON admin_log (admin_id);
CREATE INDEX admin_log_subject ON admin_log (subject_id);

CREATE INDEX users_guests ON users (created_at) WHERE username IS NULL;
