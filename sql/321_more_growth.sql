-- The few rows that the daemon or an admin's page looks for, among many.
CREATE INDEX import_batches_unsent ON import_batches (id) WHERE status IN ('uploading', 'asking');
CREATE INDEX import_batches_refusing ON import_batches (id) WHERE kept_refusals > 0;
CREATE INDEX import_batches_by_staff ON import_batches (id) WHERE listed AND (started_by = owner_id) IS NOT TRUE;
CREATE INDEX study_fetches_due ON study_fetches (id) WHERE study_id IS NULL AND error IS NULL;
CREATE INDEX reports_open ON reports (id) WHERE open;
CREATE INDEX groups_current ON groups (name) WHERE NOT archived;

-- The same rules in PL/pgSQL, which keeps its plans. In SQL, may_reach planned may_see afresh for each row of a list.
CREATE OR REPLACE FUNCTION may_see(viewer bigint, person bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN person IS NULL OR EXISTS (
        SELECT FROM users seen
        WHERE seen.id = person
          AND (NOT seen.protected OR seen.admin OR seen.id = viewer
               OR EXISTS (SELECT FROM users staff WHERE staff.id = viewer AND staff.admin)
               OR EXISTS (SELECT FROM circle_members mine JOIN circle_members theirs USING (circle_id)
                          WHERE mine.user_id = viewer AND theirs.user_id = person)));
END $$;

CREATE OR REPLACE FUNCTION may_reach(one bigint, other bigint) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN one IS NOT NULL AND other IS NOT NULL AND may_see(one, other) AND may_see(other, one)
        AND NOT EXISTS (SELECT FROM users WHERE id IN (one, other) AND suspended)
        AND NOT EXISTS (SELECT FROM blocks WHERE (user_id, blocked_id) IN ((one, other), (other, one)));
END $$;

-- These two views look each row up, where the planner would rather hash the whole of a table.
CREATE OR REPLACE VIEW study_circle_readers AS
SELECT study_id, circle_id, reader.user_id
FROM study_circles JOIN circle_members reader USING (circle_id)
WHERE (SELECT NOT owner.suspended AND (owner.admin OR EXISTS (
           SELECT FROM circle_members m WHERE m.circle_id = study_circles.circle_id AND m.user_id = owner.id OFFSET 0))
       FROM studies s JOIN users owner ON owner.id = s.owner_id WHERE s.id = study_id);

CREATE OR REPLACE VIEW homework AS
SELECT a.id AS assignment_id, a.group_id, m.user_id, a.title, a.kind, a.due_at,
       coalesce(s.size, a.size) AS size, coalesce(s.done, 0) AS done, coalesce(s.solved, 0) AS solved,
       coalesce(s.spent_ms, 0) / 1000 AS spent_s, s.finished_at, s.game_id, s.game,
       CASE WHEN s.finished_at <= a.due_at THEN 'done' WHEN s.finished_at IS NOT NULL THEN 'late'
            WHEN a.due_at < now() THEN 'overdue' WHEN s.size IS NOT NULL THEN 'begun' ELSE 'new' END AS state
FROM assignments a JOIN circle_members m ON m.circle_id = a.group_id AND NOT m.leader
LEFT JOIN LATERAL (SELECT * FROM homework_sheets WHERE assignment_id = a.id AND user_id = m.user_id OFFSET 0) s ON true
WHERE s.user_id IS NOT NULL OR a.everyone AND m.joined_at < a.due_at;
