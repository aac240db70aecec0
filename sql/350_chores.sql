-- What the daemon's chores look for.
CREATE INDEX day_plans_age ON day_plans (starts_at);
CREATE INDEX tournaments_timed ON tournaments (id)
WHERE due_at IS NOT NULL OR due_ms IS NOT NULL OR (format = 'arena' AND status = 'running');
