import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { refusal, scratchFolder, site, until } from '../support/index.js';
import { importPgn, pgnOf, reviewOf } from '../support/play.js';

const HEADER = 'PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags';
const row = (id, fen, moves, themes = 'mate') =>
  `${id},${fen},${moves},1500,80,90,100,${themes},https://lichess.org/abcdefgh,`;
const ROWS = [
  row('tTwo', 'r5k1/p4ppp/8/8/8/8/4R3/4R1K1 b - - 0 1', 'a7a6 e2e8 a8e8 e1e8'),
  row('tEither', '6k1/p4ppp/8/8/8/8/8/3RR1K1 b - - 0 1', 'a7a6 e1e8'),
  row('tCastle', '5k2/p7/8/8/8/8/7P/4K2R b K - 0 1', 'a7a6 e1g1', 'castling'),
  row('tPromote', '8/p1q1P1k1/8/8/8/8/8/4K3 b - - 0 1', 'a7a6 e7e8n', 'underPromotion'),
];

const load = (text) =>
  scratchFolder((folder) => {
    writeFileSync(join(folder, 'puzzles.csv'), text);
    return site.cli(['puzzles', 'import', join(folder, 'puzzles.csv')]);
  });
const attempt = (client, id, ...moves) => client.post(`/puzzles/${id}/moves`, { moves });

beforeAll(async () => expect((await load([HEADER, ...ROWS].join('\n'))).code).toBe(0));

test('a puzzle begins after the opponent’s move, hides its solution, and scores once from two devices', async () => {
  const client = await site.guest();
  const puzzle = await client.get('/puzzles/tTwo');
  expect(puzzle.fen).toMatch(/^r5k1\/5ppp\/p7.* w /);
  expect(JSON.stringify(puzzle)).not.toMatch(/a8e8|"solution"/);
  expect(await attempt(client, 'tTwo', 'e2e8')).toMatchObject({ verdict: 'continue', reply: 'a8e8' });
  const both = await Promise.all([1, 2].map(() => attempt(client, 'tTwo', 'e2e8', 'e1e8')));
  expect(both.map(({ verdict }) => verdict)).toEqual(['solved', 'solved']);
  const record = await client.get('/puzzle-record');
  expect(record).toMatchObject({ attempted: 1, solved: 1, streak: 1 });
  expect(record.rating).toBeGreaterThan(1500);
});

test('any mate solves a mate, and castling and promotion compare properly', async () => {
  const client = await site.guest();
  expect((await attempt(client, 'tEither', 'd1d8')).verdict).toBe('solved');
  expect((await attempt(client, 'tCastle', 'e1g1')).verdict).toBe('solved');
  expect((await attempt(client, 'tPromote', 'e7e8q')).verdict).toBe('wrong');
  expect((await attempt(client, 'tPromote', 'e7e8n')).verdict).toBe('solved');
  expect(await refusal(attempt(client, 'tTwo', 'e2a6'))).toMatch(/^422/);
});

test('wrong moves cost rating once, a hint forgoes the gain, and a failed puzzle becomes a drill', async () => {
  const client = await site.guest();
  await attempt(client, 'tTwo', 'e2e3');
  const { rating } = await client.get('/puzzle-record');
  await attempt(client, 'tTwo', 'e2e4');
  await attempt(client, 'tTwo', 'e2e8', 'e1e8');
  expect(await client.post('/puzzles/tCastle/hint', { moves: [] })).toEqual({ square: 'e1' });
  await attempt(client, 'tCastle', 'e1g1');
  expect(rating).toBeLessThan(1500);
  expect(await client.get('/puzzle-record')).toMatchObject({ rating, attempted: 2 });
  expect((await client.get('/drills/next?early=true')).drill.puzzle_id).toBe('tTwo');
});

test('a new site has 5,000 puzzles of its own, serves unseen ones, and runs out by theme', async () => {
  const client = await site.guest();
  const seen = new Set();
  for (let n = 0; n < 12; n++) {
    const { id } = await client.get('/puzzles/next?theme=homegrown');
    await client.post(`/puzzles/${id}/solution`);
    seen.add(id);
  }
  expect(seen.size).toBe(12);
  expect((await (await site.admin()).get('/admin/puzzles')).homegrown).toBeGreaterThanOrEqual(5000);
  expect((await client.get('/daily-puzzle')).id).toBe((await site.client().get('/daily-puzzle')).id);
  expect(await refusal(client.get('/puzzles/next?theme=zugzwang'))).toMatch(/^404/);
});

test('a new edition of the stock adds what is missing, and keeps the ratings that play has given', async () => {
  const client = await site.guest();
  await client.get('/puzzle-themes');
  const [missing, unplayed, played] = await site.rows(
    `SELECT id, rating FROM puzzles WHERE themes @> '{homegrown}' AND deviation = 300 ORDER BY rating DESC LIMIT 3`,
  );
  await site.sql(`
    DELETE FROM puzzles WHERE id = '${missing.id}';
    UPDATE puzzles SET rating = 2999, themes = '{homegrown}' WHERE id IN ('${unplayed.id}', '${played.id}');
    UPDATE puzzles SET deviation = 180 WHERE id = '${played.id}';
    UPDATE puzzle_editions SET checksum = checksum + 1`);
  const ratingOf = async ({ id }) => (await client.get(`/puzzles/${id}`)).rating;
  expect(await Promise.all([missing, unplayed, played].map(ratingOf))).toEqual([
    missing.rating,
    unplayed.rating,
    2999,
  ]);
  expect(await site.sql(`SELECT cardinality(themes) > 1 FROM puzzles WHERE id = '${played.id}'`)).toBe('t');
});

test('the count of puzzles follows what is added, deleted and given other themes', async () => {
  await (await site.guest()).get('/puzzle-themes');
  const agrees = `SELECT (SELECT ARRAY[puzzles, homegrown] FROM puzzle_count)
    = ARRAY[count(*), count(*) FILTER (WHERE themes @> '{homegrown}')] FROM puzzles`;
  const changes = [
    `INSERT INTO puzzles SELECT 'counted' || n, 1, 1, '', '', ARRAY[theme], ''
      FROM unnest('{homegrown,homegrown,fork}'::text[]) WITH ORDINALITY t (theme, n)`,
    `UPDATE puzzles SET themes = '{pin}' WHERE id = 'counted1'`,
    `UPDATE puzzles SET themes = '{homegrown}' WHERE id LIKE 'counted%'`,
    `DELETE FROM puzzles WHERE id LIKE 'counted%'`,
  ];
  const answers = await site.sql(
    `BEGIN; ${changes.map((change) => `${change}; ${agrees};`).join(' ')} ROLLBACK`,
  );
  expect(answers.split('\n')).toEqual(['t', 't', 't', 't']);
});

test('a few imported puzzles near my rating come before thousands of estimated ones', async () => {
  expect(await (await site.guest()).get('/puzzles/next?theme=mate')).toMatchObject({ homegrown: false });
});

test('drills that my peers would find come first, an engine’s move is set aside, and a reason can be asked for', async () => {
  const client = await site.user();
  const games = [
    '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0',
    // Only the queen's sacrifice, 9.Qd8+, wins.
    '1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Qd3 e5 6. dxe5 Qa5+ 7. Bd2 Qxe5 8. O-O-O Nxe4 9. f3 1-0',
  ];
  await importPgn(
    client,
    pgnOf(games[0], { Black: client.username }) + pgnOf(games[1], { White: client.username }),
  );
  for (const game of (await client.get('/games')).games) await reviewOf(client, game);
  await until(async () => (await client.get('/drills')).preparing === 0);
  const next = async (query = '') => (await client.get(`/drills/next?${query}`)).drill;
  const [easy, hard] = await site.rows(
    `SELECT id::text, mistake->>'san' AS san, reasons->0->>'code' AS code, find_chance FROM drills
    WHERE user_id = ${client.id} AND mistake->>'san' IN ('Nf6', 'f3') ORDER BY find_chance DESC`,
  );
  expect([easy.san, hard.san]).toEqual(['Nf6', 'f3']);
  expect(await next()).toMatchObject({
    id: easy.id,
    mistake: { peers: { find: expect.closeTo(easy.find_chance) } },
  });

  await site.sql(`UPDATE drills SET spare = id <> ${easy.id} WHERE user_id = ${client.id}`);
  expect((await client.get('/drills')).mistakes_due).toBe(1);
  expect((await next(`except=${easy.id}`)).id).toBe(easy.id);
  expect((await next(`except=${easy.id}&early=true`)).id).not.toBe(easy.id);
  expect((await next(`reason=${hard.code},other`)).id).toBe(hard.id);
});

test('loading again updates, a bad row is reported, and a spreadsheet’s copy reads the same', async () => {
  const changed = row('tAgain', '6k1/p4ppp/8/8/8/8/8/3RR1K1 b - - 0 1', 'a7a6 e1e8');
  const faulty = await load(
    [HEADER, changed, row('tBad', '6k1/p4ppp/8/8/8/8/8/3RR1K1 b - - 0 1', 'a7a4 e1e8')].join('\n'),
  );
  expect([faulty.code, faulty.stderr]).toEqual([1, expect.stringMatching(/3[^]*a7a4/)]);
  const resaved = `\ufeff${[HEADER, changed.replace('1500', '1700')].join('\r\n').replaceAll(',', ';')}\r\n`;
  expect((await load(resaved)).code).toBe(0);
  expect((await site.client().get('/puzzles/tAgain')).rating).toBe(1700);
});

test('any move that holds solves a drill, which then waits for days', async () => {
  const client = await site.user();
  await importPgn(client, pgnOf('1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0', { Black: client.username }));
  await reviewOf(client, (await client.get('/games')).games[0]);
  const drill = await until(async () => (await client.get('/drills/next')).drill);
  const step = await client.post(`/drills/${drill.id}/moves`, { round: drill.round, moves: ['d8e7'] });
  expect(step).toMatchObject({ verdict: 'solved' });
  expect(step.lesson.reasons[0].code).toBe('allows_mate');
  expect(new Date(step.lesson.due_at) - Date.now()).toBeGreaterThan(86_400_000 / 2);
  expect(await client.get('/drills')).toMatchObject({ total: 1, mistakes_due: 0 });
});

test('a drill gives a hint, and giving up shows the solution and brings it back soon', async () => {
  const client = await site.guest();
  await attempt(client, 'tCastle', 'h2h3');
  const { drill } = await client.get('/drills/next?early=true');
  const tries = { round: drill.round, moves: [] };
  expect(await client.post(`/drills/${drill.id}/hint`, tries)).toEqual({ square: 'e1' });
  const end = await client.post(`/drills/${drill.id}/solution`, tries);
  expect(end.solution).toMatchObject([{ uci: 'e1g1' }]);
  expect(new Date(end.lesson.due_at) - Date.now()).toBeLessThan(86_400_000);
});

test('an admin uploads puzzles in chunks, reads the report, and forgets the file', async () => {
  const admin = await site.admin();
  const fen = '6k1/p4ppp/8/8/8/8/8/3RR1K1 b - - 0 1';
  const bytes = Buffer.from(
    [HEADER, row('tSent', fen, 'a7a6 e1e8'), row('tWrong', fen, 'a7a4 e1e8')].join('\n'),
  );
  const { id } = (await admin.post('/admin/puzzle-load', { file_name: 'p.csv', size_bytes: bytes.length }))
    .load;
  for (const [from, to] of [[0, 150], [0, 150], [150]])
    await admin.put(`/admin/puzzle-load/${id}?offset=${from}`, bytes.subarray(from, to));
  const ended = await until(async () => {
    const { load } = await admin.get('/admin/puzzle-load');
    return load.status !== 'loading' && load;
  });
  expect(ended).toMatchObject({ status: 'done', report: { added: 1, rejected: 1 } });
  expect(ended.report.problems[0]).toMatch(/a7a4/);
  expect(await admin.delete(`/admin/puzzle-load/${id}`)).toEqual({ load: ended });
  expect((await admin.get('/puzzles/tSent')).rating).toBe(1500);
});
