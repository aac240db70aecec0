-- An arena and the break between rounds run on site time, so that downtime does not use them up. `due_at` keeps what
-- goes by the calendar: a set start, and a league's next round.
ALTER TABLE tournaments
    ADD paired_ms bigint, -- site time of the latest round
    ADD due_ms bigint; -- site time at which the next round is paired, or an arena ends

UPDATE tournaments SET paired_ms = (SELECT ms FROM site_now) - date_part('epoch', now() - paired_at) * 1000;
UPDATE tournaments SET due_ms = (SELECT ms FROM site_now) + date_part('epoch', due_at - now()) * 1000, due_at = NULL
WHERE rounds_paired > 0 AND NOT league;
