// What an import keeps: second copies, games that two imports hold, encodings, and the quota's count.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { uniqueName } from '../support/client.js';
import { casePath, refusal, scratchFolder, site, until } from '../support/index.js';
import { encoded, packed } from '../support/packing.js';
import { importPgn, pgnOf, settledImport } from '../support/play.js';

const file = (name) => readFileSync(casePath(name));
const total = async (client, query = '') => (await client.get(`/games${query}`)).total;
const used = async (client) => (await client.get('/imports/quota')).bytes;
const rounds = (from, count) =>
  Array.from({ length: count }, (_, index) => pgnOf('1. e4 *', { Round: from + index })).join('');

async function act(client, { id }, action, body) {
  await client.post(`/imports/${id}/${action}`, body);
  return settledImport(client, id);
}

const BARE = pgnOf('1. e4 e5 2. Nf3 *');
const CLOCKED = pgnOf('1. e4 {[%clk 0:03:00]} e5 {[%clk 0:02:58]} 2. Nf3 *');
const NOTED = pgnOf('1. e4 {[%eval 0.2] [%clk 0:03:00] Best} e5 {[%clk 0:02:58]} (1... c5) 2. Nf3! *', {
  Annotator: 'Coach',
});
const OTHERWISE = pgnOf('1. e4 e5 (1... e6 {Solid}) 2. Nf3 *');

test('chapters with the same moves are both kept, once', async () => {
  const client = await site.guest();
  const study =
    file('files/03-chapters-dropped-as-duplicates.pgn') +
    ['One', 'Two'].map((ChapterName) => pgnOf('1. d4 *', { ChapterName })).join('');
  expect(await importPgn(client, study + study, { dry_run: true })).toMatchObject({
    imported: 4,
    duplicates: 4,
  });
  expect(await importPgn(client, study)).toMatchObject({ imported: 4, duplicates: 0 });
  const exported = await client.get('/archive/export');
  for (const words of ['Keep it quiet', 'closed set-up', '"One"', '"Two"']) expect(exported).toContain(words);
  expect(await importPgn(client, exported)).toMatchObject({ imported: 0, duplicates: 4, enriched: 0 });
});

test('a fuller copy gives its notes to the game, and one with other notes is kept beside it', async () => {
  const client = await site.guest();
  const first = await importPgn(client, BARE);
  expect(await importPgn(client, CLOCKED)).toMatchObject({ imported: 0, duplicates: 1, enriched: 1 });
  expect(await client.get('/archive/export')).toContain('0:02:58');
  expect(await importPgn(client, NOTED + CLOCKED + BARE)).toMatchObject({ duplicates: 3, enriched: 1 });
  expect(await client.get('/archive/export')).toMatch(/Coach[^]*Best[^]*c5/);
  expect(await importPgn(client, OTHERWISE + NOTED + OTHERWISE)).toMatchObject({ imported: 1, enriched: 0 });
  expect(await client.get('/archive/export')).toContain('Solid');
  expect(await total(client)).toBe(2);
  await act(client, first, 'undo');
  const miscounted = `SELECT count(*) FROM import_batches b WHERE owner_id = ${client.id} AND (kept_games, kept_bytes) <>
    (SELECT count(*), coalesce(sum(imported_bytes(g)), 0) FROM games g WHERE batch_id = b.id)`;
  expect(await site.sql(miscounted)).toBe('0');
});

test('copies within one file lose nothing either', async () => {
  const client = await site.guest();
  const batch = await importPgn(client, BARE + NOTED + CLOCKED + OTHERWISE);
  expect(batch).toMatchObject({ imported: 2, duplicates: 2, enriched: 1 });
  expect(await client.get('/archive/export')).toMatch(/Best/);
});

test('a game stays until every import that holds it is undone', async () => {
  const client = await site.guest();
  const first = await importPgn(client, rounds(1, 3));
  const second = await importPgn(client, rounds(2, 3));
  const third = await importPgn(client, rounds(3, 1));
  expect(await act(client, first, 'undo')).toMatchObject({ status: 'undone', games: 0 });
  expect([await total(client), await total(client, '?player=A')]).toEqual([3, 3]);
  await act(client, second, 'undo');
  expect(await total(client)).toBe(1);
  expect((await client.get(`/imports/${third.id}`)).games).toBe(1);
  await act(client, third, 'undo');
  expect(await total(client)).toBe(0);
});

test('undoing an import cancels its reviews', async () => {
  const client = await site.guest();
  const batch = await importPgn(client, rounds(1, 2));
  await site.sql(`INSERT INTO jobs (kind, class, user_id, subject, turn, not_before)
    SELECT 'review', 3, owner_id, id, 1, now() + interval '1 day' FROM games WHERE batch_id = ${batch.id}`);
  expect((await client.get('/archive/reviews')).waiting).toBe(2);
  await act(client, batch, 'undo');
  expect((await client.get('/archive/reviews')).waiting).toBe(0);
});

test('a guessed encoding stores nothing until it is named', async () => {
  const [client, stranger] = await Promise.all([site.guest(), site.guest()]);
  const batch = await importPgn(client, file('files/09-encoding-not-offered.pgn'));
  expect(batch).toMatchObject({ status: 'asking', imported: 0, failure: { code: 'encoding_unsure' } });
  const sample = (encoding) => `/imports/${batch.id}/sample?encoding=${encoding}`;
  expect((await client.get(sample(batch.guess))).lines).toEqual(['Yıldırım, Çağla', 'Şen, Işık']);
  expect((await client.get(sample('windows-1252'))).lines[1]).toBe('Þen, Iþýk');
  expect(await refusal(stranger.get(sample('utf-8')))).toMatch(/^404/);
  expect(await refusal(client.post(`/imports/${batch.id}/run`))).toMatch(/^422/);
  expect(await refusal(client.post(`/imports/${batch.id}/run`, { encoding: 'klingon' }))).toMatch(/^400/);
  const done = await act(client, batch, 'run', { encoding: 'windows-1254' });
  expect(done).toMatchObject({ status: 'done', imported: 1, failure: null });
  expect(await client.get('/archive/export')).toContain('Şen, Işık');
});

test('the command names the flag, also for letters that come late, and nothing is stored', async () => {
  const collection = uniqueName('Old');
  const prose = `${'x'.repeat(99)}\n`.repeat(30_000);
  const bytes = encoded(rounds(1, 4100) + prose + pgnOf('1. e4 *', { White: 'Ботвинник' }), 'windows-1251');
  const { code, stdout, stderr } = await scratchFolder((folder) => {
    writeFileSync(join(folder, 'old.pgn'), bytes);
    return site.cli(['import', join(folder, 'old.pgn'), '--collection', collection, '--json']);
  });
  expect([code, JSON.parse(stdout).imported]).toEqual([1, 0]);
  const [, id] = /imports run (\d+) --encoding/.exec(stderr);
  expect(await site.sql(`SELECT count(*) FROM games WHERE batch_id = ${id}`)).toBe('0');
  const named = await site.cli(['imports', 'run', id, '--encoding', 'windows-1251', '--json']);
  expect(JSON.parse(named.stdout)).toEqual({ imported: 4101, duplicates: 0, rejected: 0 });
});

test('a game that does not fit the encoding is downloaded in its own bytes, and can be tried again', async () => {
  const client = await site.guest();
  const batch = await importPgn(client, file('pgn-forms/44-concatenated-files.pgn'));
  expect(batch).toMatchObject({ imported: 2, rejected: 1 });
  const { bytes } = await client.request('GET', `/imports/${batch.id}/refused.pgn`);
  expect(await importPgn(client, bytes, { encoding: 'windows-1252' })).toMatchObject({ imported: 1 });
  expect(await client.get('/archive/export')).toContain('Dörvath, Jürn');
});

test('letters of Windows in a file called ISO 8859 are not lost', async () => {
  const client = await site.guest();
  const windows = encoded(pgnOf('1. e4 *', { White: 'Šťastný' }), 'windows-1250');
  const batch = await importPgn(client, windows, { encoding: 'iso-8859-2' });
  expect(batch).toMatchObject({ imported: 0, rejected: 1 });
  const { bytes } = await client.request('GET', `/imports/${batch.id}/refused.pgn`);
  await importPgn(client, bytes, { encoding: 'windows-1250' });
  expect(await client.get('/archive/export')).toContain('Šťastný');
});

test('a 7z archive is read across the chunks that it was sent in', async () => {
  const client = await site.guest();
  const bytes = await packed('7zip', {
    'a.pgn': file('pgn-forms/21-nested-variations.pgn'),
    'b.pgn': rounds(1, 3000),
  });
  const { id } = await client.post('/imports', { file_name: 'week.7z', size: bytes.length });
  expect(bytes.length).toBeGreaterThan(1024);
  for (let offset = 0; offset < bytes.length; offset += 1024)
    await client.put(`/imports/${id}/file?offset=${offset}`, bytes.subarray(offset, offset + 1024));
  expect(await settledImport(client, id)).toMatchObject({ status: 'done', imported: 3001 });
});

test('a name of mine matches whatever its case and accents, in stored games and new ones', async () => {
  const client = await site.guest();
  await importPgn(
    client,
    pgnOf('1. e4 *', { Black: 'MÜLLER, ÉMILE' }) + pgnOf('1. d4 *', { Black: 'Muller, Emile' }),
  );
  await client.put('/account/player-names', { names: ['Müller, Émile'] });
  await until(async () => (await client.get('/account/player-names')).matched === 2);
  await importPgn(client, pgnOf('1. c4 *', { White: 'MÜLLER, émile' }));
  expect((await client.get('/account/player-names')).matched).toBe(3);
});

test('clocks, waiting files and reviews count towards the quota', async () => {
  const client = await site.guest();
  const long = `1. Nf3 {[%clk 0:03:00]} Nf6 Ng1 Ng8 ${'Nf3 Nf6 Ng1 Ng8 '.repeat(499)}*`;
  await importPgn(client, pgnOf(long));
  const forGame = await used(client);
  expect(forGame).toBeGreaterThan(2000 * (2 + 4 + 10));
  const upload = await client.post('/imports', { file_name: 'a.pgn', size: 15 * 2 ** 20 });
  expect(await refusal(client.post('/imports', { file_name: 'b.pgn', size: 5 * 2 ** 20 }))).toMatch(/^413/);
  await client.post(`/imports/${upload.id}/cancel`);
  const [game] = (await client.get('/games')).games;
  await client.post(`/games/${game.id}/review`, { effort: 'deep' });
  expect(await used(client)).toBeGreaterThan(forGame + 2000 * 200);
  await client.delete(`/games/${game.id}/review`);
  expect(await used(client)).toBeLessThan(forGame + 2000);
});
