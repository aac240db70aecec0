-- The ids of an assignment's lessons or endings, in order.
ALTER TABLE assignments ADD COLUMN items jsonb NOT NULL DEFAULT '[]';
-- By those ids, the first outcome of each that the pupil has done: {"outcome", "spent_s"}.
ALTER TABLE homework_sheets ADD COLUMN learnt jsonb NOT NULL DEFAULT '{}';

-- An assignment's items as one pupil has them: the API's ItemMark.
CREATE FUNCTION item_marks(assignment bigint, pupil bigint)
RETURNS TABLE (id text, place integer, outcome text, spent_s integer) LANGUAGE sql STABLE AS $$
    SELECT item, number::integer, s.learnt -> item ->> 'outcome', coalesce((s.learnt -> item ->> 'spent_s')::integer, 0)
    FROM assignments a CROSS JOIN jsonb_array_elements_text(a.items) WITH ORDINALITY i (item, number)
    LEFT JOIN homework_sheets s ON s.assignment_id = a.id AND s.user_id = pupil
    WHERE a.id = assignment ORDER BY number
$$;
