// Ten years of a large club. A few rows are made as users make them, and SQL multiplies those.
import assert from 'node:assert/strict';
import { until } from '../../support/index.js';
import { shelfOf } from '../../support/opponents.js';
import { reviewOf } from '../../support/play.js';
import { repertoireOf } from '../../support/repertoires.js';
import { indexed } from '../../support/search.js';
import { shell, UNCHECKED } from '../measure.js';

/** Ids that the fill gives out begin after this. */
export const BASE = 100_000;
const MEMBERS = 5000;
const GUESTS = 5000;
const GROUPS = 50;
const EVENTS = 500;
const OWN_IMPORTS = 5000;
const PATIENCE = { timeout: 600_000, interval: 250 };
/** The first group is a class that the member leads, and the last a club of 1,000 that holds most events. */
export const [CLASS, CLUB] = [BASE + 1, BASE + GROUPS];

const member = (number) => `${BASE + 1} + (${number})::bigint % ${MEMBERS}`;
const ago = (number, count) => `now() - (1 - (${number})::float8 / ${count}) * interval '10 years'`;
const series = (count, name = 'n') => `generate_series(1, ${count}) ${name}`;

/** Triggers and foreign keys are off, so other people's games get no search index. No page of the member's reads it. */
const quickly = (site, statements) =>
  site.sql(`SET session_replication_role = replica; SET synchronous_commit = off; ${statements}`);

/** Inserts the rows that `from` calls `t` again, with some columns changed and any other id new. */
async function copyRows(site, table, from, changes) {
  const columns = await site.rows(`SELECT column_name AS name, is_identity = 'YES' AS is_id
    FROM information_schema.columns WHERE table_schema = 'public' AND table_name = '${table}' AND is_generated = 'NEVER'`);
  const names = columns.filter(({ name, is_id }) => !is_id || name in changes).map(({ name }) => name);
  const values = names.map((name) => changes[name] ?? `t."${name}"`);
  await quickly(site, `INSERT INTO ${table} ("${names.join('", "')}") SELECT ${values} FROM ${from}`);
}

function addPeople(site, me) {
  return quickly(
    site,
    `
    INSERT INTO users (id, username, name, password_hash, looks, protected, created_at) OVERRIDING SYSTEM VALUE
    SELECT ${BASE} + n, 'member' || n, 'Member ' || n, password_hash, ARRAY['member' || n], n <= 1200, ${ago('n', MEMBERS)}
    FROM users, ${series(MEMBERS)} WHERE id = ${me};
    INSERT INTO users (id, name, created_at) OVERRIDING SYSTEM VALUE
    SELECT ${BASE + MEMBERS} + n, 'Quiet Pawn 10', now() - n * interval '5 minutes' FROM ${series(GUESTS)};
    INSERT INTO sessions (user_id, token_hash, used_at)
    SELECT id, sha256((id || ' ' || n)::bytea), CASE WHEN username IS NULL THEN created_at ELSE now() - (id * n % 170) * interval '1 day' END
    FROM users, ${series(3)} WHERE id > ${BASE} AND (username IS NOT NULL OR n = 1);
    INSERT INTO ended_sessions SELECT sha256(n::text::bytea), ${member('n')}, '', now() - n % 390 * interval '1 day' FROM ${series(20_000)};
    INSERT INTO ratings (user_id, pool, rating, deviation, volatility, games)
    SELECT id, pool, 800 + (id * 7919 + length(pool)) % 1400, 50 + id % 100, 0.06, 100
    FROM users, unnest('{bullet,blitz,rapid,daily,bots,puzzles}'::text[]) pool WHERE username IS NOT NULL ON CONFLICT DO NOTHING;
    INSERT INTO notices (user_id, key, text, link, seen, mailed, at)
    SELECT CASE WHEN n % 500 = 0 THEN ${me} ELSE ${member('n')} END, 'old:' || n, '{"en": "News", "ar": "خبر"}', '/', n % 3 > 0, true,
      now() - n % 25 * interval '1 day' FROM ${series(50_000)};
    INSERT INTO mailboxes (user_id, address, language, confirmed) SELECT ${member('n')}, n || '@example.invalid', 'en', true FROM ${series(3000)};
    INSERT INTO admin_log (action, subject_id, detail, at) SELECT 'account_made', ${member('n')}, '', ${ago('n', 20_000)} FROM ${series(20_000)};
    INSERT INTO blocks (user_id, blocked_id) SELECT ${member('n')}, ${member('n + 9')} FROM ${series(2000)};`,
  );
}

function addGroups(site, me) {
  return quickly(
    site,
    `
    INSERT INTO circles (id) OVERRIDING SYSTEM VALUE SELECT ${BASE} + n FROM ${series(GROUPS)};
    INSERT INTO groups (id, kind, name) SELECT ${BASE} + n, CASE WHEN n <= 40 THEN 'class' ELSE 'club' END, 'Group ' || n FROM ${series(GROUPS)};
    INSERT INTO circle_members (circle_id, user_id, joined_at)
    SELECT ${BASE} + CASE WHEN n <= 1200 THEN (n + 29) / 30 WHEN n <= 4000 THEN 41 + n % 9 ELSE ${GROUPS} END, ${BASE} + n,
      now() - interval '10 years' FROM ${series(MEMBERS)};
    INSERT INTO circle_members (circle_id, user_id, leader) VALUES (${CLASS}, ${me}, true), (${CLUB}, ${me}, true), (${CLASS + 1}, ${me}, false);
    UPDATE circle_members SET joined_at = now() - interval '10 years' WHERE user_id = ${me};
    INSERT INTO group_posts (group_id, user_id, text, at) SELECT ${BASE + 1} + n % ${GROUPS}, ${me}, 'Bring a clock.', ${ago('n', 10_000)} FROM ${series(10_000)};
    INSERT INTO assignments (id, group_id, title, kind, size, everyone, due_at, set_at) OVERRIDING SYSTEM VALUE
    SELECT ${BASE} + n, ${CLASS} + n % 40, 'Homework ' || n, 'puzzles', 10, true, ${ago('n + 80', 16_000)}, ${ago('n', 16_000)} FROM ${series(16_000)};
    INSERT INTO homework_sheets (assignment_id, user_id, size, done, solved, spent_ms, finished_at)
    SELECT a.id, user_id, 10, 10, 7, 600000, set_at + interval '1 day' FROM assignments a JOIN group_members USING (group_id)
    WHERE NOT leader AND due_at < now();`,
  );
}

/** Swisses of 40 players and five rounds, over the board and rated. */
function addEvents(site) {
  const entrant = (number) => `${BASE} + 40 * n + (${number}) % 40`;
  return quickly(
    site,
    `
    INSERT INTO tournaments (id, group_id, name, format, venue, status, rounds, rounds_paired, rated, tiebreaks, created_at, paired_at)
    OVERRIDING SYSTEM VALUE SELECT ${BASE} + n, CASE WHEN n % 5 <> 1 THEN ${CLUB} END, 'Event ' || n, 'swiss', 'board', 'finished', 5, 5, true,
      '{0,1,2}', ${ago('n', EVENTS)}, ${ago('n', EVENTS)} FROM ${series(EVENTS)};
    INSERT INTO club_players (id, group_id, user_id, name, name_key, start_rating) OVERRIDING SYSTEM VALUE
    SELECT ${BASE} + n, CASE WHEN n <= 1000 THEN ${CLUB} END, ${BASE + 4001} + n % 1000, 'Member ' || n, 'member ' || n, 1500 FROM ${series(2000)};
    INSERT INTO entrants (id, tournament_id, number, user_id, club_player_id, rating, present) OVERRIDING SYSTEM VALUE
    SELECT ${entrant('k')}, ${BASE} + n, k, p.user_id, p.id, 1500, true FROM ${series(EVENTS)}, ${series(40, 'k')}, club_players p
    WHERE p.id = ${BASE + 1} + (7 * n + 23 * k) % 1000 + CASE WHEN n % 5 <> 1 THEN 0 ELSE 1000 END;
    INSERT INTO tournament_boards (tournament_id, round, board, white_id, black_id, result, paired_at)
    SELECT ${BASE} + n, round, board, ${entrant('2 * board')}, ${entrant('2 * board + 2 * round - 1')},
      ('{1-0,0-1,1/2-1/2}'::text[])[1 + (n + round * board) % 3], ${ago('n', EVENTS)}
    FROM ${series(EVENTS)}, ${series(5, 'round')}, ${series(20, 'board')};
    INSERT INTO tournament_log (tournament_id, action, detail) SELECT tournament_id, 'paired', '{"round": 1}' FROM tournament_boards;`,
  );
}

/** The member's own imports are real, and two of them are reviewed. Gives those two. */
async function importModels(site, me, source) {
  const file = `${site.state}/models.pgn`;
  await shell('build/tests/bench/make_games "$1" "$2" 1 >"$3"', source, `${OWN_IMPORTS}`, file);
  await site.cli(['import', file, '--user', me.username, '--json'], { check: true });
  await until(async () => (await site.sql('SELECT count(*) FROM jobs')) === '0', PATIENCE);
  await site.sql(`UPDATE games SET owner_seat = id % 2 WHERE owner_id = ${me.id}`);
  const models = await site.rows(
    `SELECT id FROM games WHERE owner_id = ${me.id} AND ply_count BETWEEN 60 AND 70 ORDER BY id LIMIT 2`,
  );
  for (const model of models) await reviewOf(me, model);
  await until(async () => (await site.sql('SELECT count(*) FROM jobs')) === '0', PATIENCE);
  return models.map(({ id }) => id);
}

/** Two in five were played here. The member played one in 130 of those, and one in 20 has a review. */
async function addGames(site, me, reviewed, count) {
  const [played, imported] = [0.4 * count, 0.6 * count];
  const first = await site.sql(`SELECT min(id) FROM games WHERE owner_id = ${me}`);
  const anyModel = `${first} + n % ${OWN_IMPORTS - 100}`;
  const reviewedModel = `CASE WHEN n % 40 = 0 THEN ${reviewed[0]} ELSE ${reviewed[1]} END`;
  const player = `CASE WHEN n % 130 = 0 THEN ${me} ELSE ${member('n / 3')} END`;
  await quickly(
    site,
    `
    CREATE TEMPORARY TABLE models AS SELECT * FROM games; ALTER TABLE models ADD PRIMARY KEY (id); ANALYZE models;
    INSERT INTO games (id, owner_id, mode, status, rated, public, created_at, finished_at, moves, ply_count, ply_clocks, result,
      ending, scores, clock_kind, clock_initial, clock_increment, clocks, moved_at)
    SELECT ${BASE} + n, ${player}, CASE WHEN n % 3 = 0 THEN 'bot' ELSE 'online' END, 'finished', true, n % 2 = 0,
      ${ago('n', played)}, ${ago('n', played)}, moves, ply_count, array_fill(60000, ARRAY[ply_count]), ('{0-1,1/2-1/2,1-0}'::text[])[1 + n % 7 % 3],
      'resignation', ARRAY[n % 7 % 3, 2 - n % 7 % 3], 'fischer', 300, 2, '{60000,60000}', '{1,1}'
    FROM ${series(played)} JOIN models ON id = CASE WHEN n % 20 = 0 THEN ${reviewedModel} ELSE ${anyModel} END ORDER BY n;
    INSERT INTO seats (game_id, seat, user_id, bot, name, rating, rating_change)
    SELECT ${BASE} + n, seat, CASE WHEN seat = 0 THEN ${player} WHEN n % 3 > 0 THEN ${member('n / 3 + 1 + n % 29')} END, bot, bot, 1500, 0
    FROM ${series(played)}, generate_series(0, 1) seat, LATERAL (SELECT CASE WHEN seat = 1 AND n % 3 = 0 THEN 'wren' END AS bot) b ORDER BY n;
    INSERT INTO rating_changes (user_id, pool, cause, before, after, at)
    SELECT user_id, 'blitz', game_id, 1500, 1500, ${ago(`game_id - ${BASE}`, played)} FROM seats WHERE user_id IS NOT NULL AND game_id > ${BASE};
    INSERT INTO coin_ledger (user_id, kind, cause, amount, balance, at)
    SELECT ${player}, 'win', ${BASE} + n, 1, n, ${ago('n', played)} FROM generate_series(2, ${played}, 2) n;
    INSERT INTO chat_messages (game_id, user_id, text) SELECT ${BASE} + n, ${player}, 'Good game' FROM generate_series(5, ${played}, 5) n;
    INSERT INTO group_games SELECT ${BASE} + n, ${CLUB} - n / 10 % 2 * (n % ${GROUPS}) FROM generate_series(10, ${played}, 10) n;
    INSERT INTO import_batches (id, started_by, owner_id, file_name, dry_run, under_quota, listed, status, size_bytes, imported, kept_games)
    OVERRIDING SYSTEM VALUE SELECT ${BASE} + n, ${member('n')}, ${member('n')}, 'games.pgn', false, true, true, 'done', 1, 30, 30 FROM ${series(imported / 30)};
    INSERT INTO games (id, owner_id, batch_id, import_key, owner_seat, mode, status, white, black, played_at, created_at, moves, ply_count, result, pgn_tags)
    SELECT ${BASE + played} + n, ${member('(n + 29) / 30')}, ${BASE} + (n + 29) / 30, n, n % 2, mode, status, white, black,
      ${ago('n', imported)}, ${ago('n', imported)}, moves, ply_count, result, pgn_tags FROM ${series(imported)} JOIN models ON id = ${anyModel} ORDER BY n;
    INSERT INTO search_changes (shelf, games, ids)
    SELECT ${me}, count(*), array_agg(game_id) FROM seats WHERE user_id = ${me} GROUP BY game_id / 100000;`,
  );
  const copies = (table) =>
    `generate_series(20, ${played}, 20) n JOIN ${table} t ON t.game_id = ${reviewedModel}`;
  const game_id = `${BASE} + n`;
  await copyRows(site, 'reviews', copies('reviews'), { game_id, finished_at: ago('n', played) });
  await copyRows(site, 'review_moves', `${copies('review_moves')} ORDER BY n, ply`, { game_id });
  await copyRows(site, 'drills', copies('drills'), {
    game_id,
    user_id: player,
    due_at: "now() + (n % 97 - 5) * interval '1 day'",
  });
  await quickly(
    site,
    `INSERT INTO review_charges SELECT id, owner_id, 20000 FROM games JOIN reviews ON game_id = id WHERE id > ${BASE}`,
  );
}

/** The member made one attempt in a hundred. */
async function addPuzzles(site, me, attempts) {
  const puzzles = 50_000;
  const models = `(SELECT row_number() OVER () - 1 AS place, * FROM puzzles LIMIT 250) t JOIN ${series(puzzles)} ON n % 250 = place`;
  await copyRows(site, 'puzzles', models, { id: "'d' || n", rating: '400 + n * 7919 % 2400' });
  await quickly(
    site,
    `
    INSERT INTO puzzle_attempts (user_id, puzzle_id, solved, rating_change, puzzle_rating, finished_at)
    SELECT CASE WHEN n % 100 = 0 THEN ${me} ELSE ${member('n / 200')} END, 'd' || 1 + (CASE WHEN n % 100 = 0 THEN n / 100 ELSE n END) % ${puzzles},
      n % 7 > 1, 0, 1500, ${ago(`CASE WHEN n % 100 = 0 THEN n ELSE n % 200 * ${attempts / 200} END`, attempts)} FROM ${series(attempts)};
    INSERT INTO rating_changes (user_id, pool, cause, before, after, at)
    SELECT user_id, 'puzzles', puzzle_id, 1500, 1500, finished_at FROM puzzle_attempts;
    INSERT INTO puzzle_solvers (user_id, attempted, solved) SELECT user_id, count(*), count(*) FILTER (WHERE solved) FROM puzzle_attempts GROUP BY 1;`,
  );
}

async function addStudies(site, me) {
  const id = await repertoireOf(me, 'white', '1. e4 e5 (1... c5 2. Nf3) 2. Nf3 Nc6 3. Bb5');
  await quickly(
    site,
    `
    INSERT INTO studies (id, owner_id, name) OVERRIDING SYSTEM VALUE SELECT ${BASE} + n, ${member('n')}, 'Study ' || n FROM ${series(10_000)};
    INSERT INTO study_circles SELECT ${BASE} + n, circle_id FROM ${series(10_000)} JOIN circle_members ON user_id = ${member('n')} WHERE n % 20 = 0;`,
  );
  await copyRows(site, 'study_chapters', `study_chapters t, ${series(30_000)} WHERE study_id = ${id}`, {
    study_id: `${BASE + 1} + n % 10000`,
    place: 'n / 10000',
  });
}

/** `size` is the number of games, and of attempts at puzzles. The busiest member is called "busy". */
export async function fillDecade(site, source, size) {
  await site.admin('chief');
  const me = await site.user('busy', UNCHECKED);
  await me.get('/puzzles/next'); // which loads the site's own
  const reviewed = await importModels(site, me, source);
  await site.cli(['queue', 'pause', 'bulk']);
  await addPeople(site, me.id);
  await Promise.all([
    addGames(site, me.id, reviewed, size),
    addPuzzles(site, me.id, size).then(() =>
      Promise.all([addGroups(site, me.id), addEvents(site), addStudies(site, me)]),
    ),
  ]);
  await site.sql(`
    SELECT format('SELECT setval(%L, greatest(max(id), 1)) FROM %I', pg_get_serial_sequence(table_name, 'id'), table_name)
    FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'id' AND is_identity = 'YES' \\gexec
    VACUUM (ANALYZE, PARALLEL 0)`);
  assert.equal(await site.sql("SELECT count(*) FROM puzzles WHERE id = 'd1'"), '1');
  await shelfOf(me);
  await indexed(site, me, PATIENCE);
}
