-- What a user's plan for a day is made from, noted when they first look, so that the plan stays as it is while they
-- work through it. Its steps follow from this and from the minutes that they choose.
CREATE TABLE day_plans (
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    day date NOT NULL, -- by the user's own clock
    starts_at timestamptz NOT NULL,
    level text NOT NULL, -- the account's setting when it was made
    supply integer[] NOT NULL, -- by StepKind of lib/today/plan.h
    homework_s integer NOT NULL,
    untimed boolean NOT NULL,
    habit text,
    theme text,
    PRIMARY KEY (user_id, day)
);
