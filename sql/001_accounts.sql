-- A guest is a user with no username; signing up fills it in, so nothing has to be moved.
CREATE TABLE users (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    username text,
    name text NOT NULL,
    password_hash text,
    admin boolean NOT NULL DEFAULT false,
    suspended boolean NOT NULL DEFAULT false,
    settings jsonb NOT NULL DEFAULT '{}',
    created_at timestamptz NOT NULL DEFAULT now(),
    CHECK ((username IS NULL) = (password_hash IS NULL))
);
CREATE UNIQUE INDEX users_username ON users (lower(username));

CREATE TABLE sessions (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    token_hash bytea NOT NULL UNIQUE,
    label text, -- set for a personal API token, which is sent as a bearer and does not expire
    agent text NOT NULL DEFAULT '',
    address text NOT NULL DEFAULT '',
    created_at timestamptz NOT NULL DEFAULT now(),
    used_at timestamptz NOT NULL DEFAULT now() -- to the nearest hour
);
CREATE INDEX sessions_user ON sessions (user_id);

-- What admins change while the site runs. An absent key has its default.
CREATE TABLE site_settings (
    key text PRIMARY KEY,
    value jsonb NOT NULL
);

CREATE UNLOGGED TABLE rate_limits (
    key text PRIMARY KEY,
    count integer NOT NULL,
    reset_at timestamptz NOT NULL
);

CREATE FUNCTION iso_time(moment timestamptz) RETURNS text LANGUAGE sql STABLE
RETURN to_char(moment AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"');

-- Lets the current transaction commit without waiting for the disk, for writes that a crash may lose.
CREATE FUNCTION commit_lazily() RETURNS boolean LANGUAGE sql
RETURN set_config('synchronous_commit', 'off', true) IS NOT NULL;
