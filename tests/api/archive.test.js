import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { uniqueName } from '../support/client.js';
import { casePath, refusal, scratchFolder, site, until } from '../support/index.js';
import { importPgn, pgnOf, reviewOf, settledImport } from '../support/play.js';
import { indexed } from '../support/search.js';

const SICILIAN = pgnOf('1. e4 c5 2. Nf3 d6 1-0', {
  White: 'Rook, Ada',
  Date: '2024.03.01',
  TimeControl: '180+2',
});
const QUEENS = pgnOf('1. d4 d5 2. Nf3 Nf6 0-1', {
  White: 'Rook, Ada',
  Date: '2024.05.01',
  TimeControl: '900+10',
});
const TRANSPOSED = pgnOf('1. Nf3 d5 2. d4 Nf6 3. c4 1/2-1/2', { Black: 'Rook, Ada', Date: '2025.01.01' });
const SCHOLAR = pgnOf('1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0', {
  Black: 'Rook, Ada',
  Date: '2025.02.01',
});
const BAD = pgnOf('1. e4 e5 2. Ke3 1-0');

async function withHistory() {
  const client = await site.guest();
  await client.put('/account/player-names', { names: ['Rook, Ada'] });
  await importPgn(client, SICILIAN + QUEENS + TRANSPOSED + SCHOLAR);
  return client;
}

test('a dry run stores nothing; an overlapping file adds only new games; undo removes its own', async () => {
  const client = await site.guest();
  const dry = await importPgn(client, SICILIAN + BAD + QUEENS + SICILIAN, { dry_run: true });
  expect(dry).toMatchObject({ imported: 2, duplicates: 1, rejected: 1, can_run: true });
  expect((await client.get('/games')).total).toBe(0);
  await client.post(`/imports/${dry.id}/run`);
  await settledImport(client, dry.id);
  expect((await client.get(`/imports/${dry.id}/refusals`)).refusals).toMatchObject([
    { game: 2, move: '2. Ke3' },
  ]);
  expect(await client.get(`/imports/${dry.id}/refused.pgn`)).toContain('2. Ke3');
  const sameMoves = SICILIAN.replace('Club night', 'Return match');
  const second = await importPgn(client, gzipSync(QUEENS + TRANSPOSED + sameMoves));
  expect(second).toMatchObject({ imported: 2, duplicates: 1, rejected: 0 });
  await client.post(`/imports/${second.id}/undo`);
  await settledImport(client, second.id);
  expect((await client.get('/games')).total).toBe(2);
});

test('every form survives export and import unchanged', async () => {
  const [first, second] = await Promise.all([site.admin(), site.guest()]);
  const names = readdirSync(casePath('pgn-forms')).filter((name) => name.endsWith('.pgn'));
  await Promise.all(names.map((name) => importPgn(first, readFileSync(casePath(`pgn-forms/${name}`)))));
  const exported = await first.get('/archive/export');
  const { total } = await first.get('/games');
  expect(total).toBeGreaterThan(70);
  expect(await importPgn(first, exported)).toMatchObject({ imported: 0, duplicates: total, rejected: 0 });
  await importPgn(second, exported);
  const sorted = (pgn) => pgn.split(/(?<=\n\n)(?=\[\w+ ")/).sort();
  expect(sorted(await second.get('/archive/export'))).toEqual(sorted(exported));
});

test('notes, variations, marks, clocks and evals are kept', async () => {
  const client = await site.guest();
  await importPgn(
    client,
    pgnOf('1. e4! {[%clk 0:03:00] [%eval 0.2] best} (1. d4 $14 d5) 1... c5 1-0', { Custom: 'kept' }),
  );
  expect(await client.get('/archive/export')).toMatch(
    /\[Custom "kept"\][^]*e4 ?(!|\$1) \{ ?\[%clk 0:03:00\] \[%eval 0.2\] best ?\} \( ?1. d4 \$14 d5 ?\)/,
  );
});

test('each filter finds its games, before and after they are indexed', async () => {
  const client = await withHistory();
  const chess = new Chess();
  for (const san of ['d4', 'd5', 'Nf3', 'Nf6']) chess.move(san);
  const expected = [
    ['color=white', 2],
    ['result=loss', 2],
    ['result=draw&color=black', 1],
    ['player=rook', 4],
    ['player=nobody', 0],
    ['opening=sicilian', 1],
    ['from=2024-04-01&to=2025-01-15', 2],
    ['clock=blitz', 1],
    ['source=bot', 0],
    [`fen=${encodeURIComponent(chess.fen())}`, 2],
  ];
  const totals = () =>
    Promise.all(expected.map(async ([query]) => [query, (await client.get(`/games?${query}`)).total]));
  expect(await totals()).toEqual(expected);
  await indexed(site, client);
  expect(await totals()).toEqual(expected);
  const explorer = await client.get(`/explorer?${expected.at(-1)[0]}`);
  expect(explorer).toMatchObject({
    total: { games: 2, own: { draw: 1, loss: 1 } },
    moves: [{ san: 'c4', games: 1 }],
  });
});

test('a selection is reviewed, feeds the insights and the drills, and is deleted only as confirmed', async () => {
  const client = await withHistory();
  expect(await client.post('/archive/reviews?result=loss&last=50', { effort: 'quick' })).toEqual({
    selected: 2,
    queued: 2,
  });
  await until(async () => (await client.get('/archive/reviews')).waiting === 0);
  const insights = await client.get('/insights');
  expect(insights).toMatchObject({ total: { games: 4, reviewed: 2 }, black: { games: 2 } });
  const { reason, games } = insights.reasons[0];
  expect((await client.get(`/games?reason=${reason}`)).total).toBe(games);
  expect((await until(async () => (await client.get('/drills/next')).drill)).mistake.san).toBe('Nf6');
  expect(await refusal(client.post('/archive/delete?color=black', { count: 1 }))).toMatch(/^409/);
  expect(await client.post('/archive/delete?color=black', { count: 2 })).toMatchObject({ deleted: 2 });
  expect((await client.get('/games?player=rook')).total).toBe(2);
});

test('my errors are counted by the time that I had left, whoever moved first', async () => {
  const client = await site.guest();
  await client.put('/account/player-names', { names: ['Me'] });
  const timed = (sans, seconds) =>
    sans
      .split(' ')
      .map((san, ply) => `${san} {[%clk ${new Date(1000 * seconds[ply]).toISOString().slice(12, 19)}]}`)
      .join(' ');
  const tags = { Black: 'Me', TimeControl: '300+0' };
  const FEN = 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3';
  await importPgn(
    client,
    pgnOf(`1. ${timed('e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#', [50, 180, 50, 179, 50, 9, 50])} 1-0`, tags) +
      pgnOf(`3... ${timed('Nf6 Qxf7#', [10, 50])} 1-0`, { ...tags, SetUp: 1, FEN }),
  );
  for (const game of (await client.get('/games')).games) await reviewOf(client, game);
  expect((await client.get('/insights')).time_left).toEqual([
    { band: 'under_10s', moves: 1, errors: 1, games: 1 },
    { band: 'under_30s', moves: 1, errors: 1, games: 1 },
    { band: 'under_3m', moves: 1, errors: 0, games: 0 },
    { band: 'over_3m', moves: 1, errors: 0, games: 0 },
  ]);
  const totalOf = async (band) => (await client.get(`/games?time_left=${band}`)).total;
  expect(await Promise.all(['under_10s', 'under_30s', 'under_3m'].map(totalOf))).toEqual([1, 1, 0]);
});

test('the command line imports into a public collection, and exits 1 after a refused game', async () => {
  const name = uniqueName('Masters');
  const { code, stdout } = await scratchFolder((folder) => {
    writeFileSync(join(folder, 'games.pgn'), SICILIAN + BAD + SICILIAN);
    return site.cli(['import', join(folder, 'games.pgn'), '--collection', name, '--json']);
  });
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { imported: 1, duplicates: 1, rejected: 1 }]);
  const visitor = site.client();
  const { id } = (await visitor.get('/collections')).collections.find(
    (collection) => collection.name === name,
  );
  expect((await visitor.get(`/explorer?collection=${id}`)).moves).toMatchObject([{ san: 'e4' }]);
  expect(await refusal(importPgn(await site.guest(), SICILIAN, { collection: name }))).toMatch(/^403/);
});

test('a known game is passed over even when it follows thousands of new ones', async () => {
  const numbered = (count) =>
    Array.from({ length: count }, (_, Round) => pgnOf('1. e4 *', { Round })).join('');
  const { stdout } = await scratchFolder((folder) => {
    writeFileSync(join(folder, 'games.pgn'), numbered(9000) + BAD + numbered(3));
    return site.cli(['import', join(folder, 'games.pgn'), '--collection', uniqueName(), '--json']);
  });
  expect(JSON.parse(stdout)).toEqual({ imported: 9000, duplicates: 3, rejected: 1 });
});

test('a cancelled import takes no more of its file and stores nothing', async () => {
  const client = await site.guest();
  const bytes = Buffer.from((SICILIAN + QUEENS).repeat(10));
  const { id } = await client.post('/imports', { file_name: 'games.pgn', size: bytes.length });
  const send = (from, to) => client.put(`/imports/${id}/file?offset=${from}`, bytes.subarray(from, to));
  await send(0, 1024);
  expect(await client.post(`/imports/${id}/cancel`)).toMatchObject({ status: 'cancelled' });
  expect(await refusal(send(1024))).toMatch(/^409/);
  expect((await client.get('/games')).total).toBe(0);
});

test('deleting a collection removes it and its games', async () => {
  const admin = await site.admin();
  const collection = uniqueName();
  const batch = await importPgn(admin, SICILIAN + QUEENS, { collection });
  const listed = async () =>
    (await admin.get('/collections')).collections.find(({ name }) => name === collection);
  const { id } = await listed();
  const [game] = (await admin.get(`/games?collection=${id}`)).games;
  await admin.delete(`/admin/collections/${id}`);
  await settledImport(admin, batch.id);
  expect(await listed()).toBeUndefined();
  expect(await refusal(admin.get(`/games/${game.id}`))).toMatch(/^404/);
});
