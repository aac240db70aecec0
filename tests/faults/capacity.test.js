// Nothing that one user does, and no lock, holds up the others.
import { readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { holdOpen } from '../support/database.js';
import { refusal, startSite, until, untilItWorks } from '../support/index.js';
import { localGame, move, pgnOf, roomGame } from '../support/play.js';
import { processesIn } from '../support/processes.js';
import { signalIfAlive } from '../support/site.js';

let site, hoarder;
beforeAll(async () => {
  site = await startSite({ API_WORKERS: 1, SIGN_IN_WORKERS: 1, ENGINES: 1 });
  hoarder = await site.user();
  const essay = `{${'word '.repeat(2000)}}`;
  const games = Array.from({ length: 300 }, (_, round) =>
    pgnOf(`1. e4 ${essay} e5 ${essay} 2. Nf3 ${essay} Nc6 ${essay} 1-0`, { White: `Player ${round}` }),
  );
  writeFileSync(join(site.state, 'big.pgn'), games.join(''));
  await site.cli(['import', join(site.state, 'big.pgn'), '--user', hoarder.username], { check: true });
});
afterAll(() => site.stop());

/** Gives the reply as soon as it begins, unread. */
function beginExport(client) {
  const request = get(`${site.url}/api/v1/archive/export`, { headers: client.headers, agent: false });
  onTestFinished(() => request.destroy());
  return new Promise((done) => request.on('response', done).on('error', () => {}));
}
const siteTime = async () => Number(await site.sql('SELECT elapsed_ms FROM site_clock'));
const waitingForLocks = (count) =>
  until(async () => (await site.sql('SELECT count(*) FROM pg_locks WHERE NOT granted')) >= count);

test('unread exports hold up no move, clock or search, fill no disk, and give way to the next user', async () => {
  const stalled = await Promise.race(Array.from({ length: 24 }, () => beginExport(hoarder)));
  const player = await site.guest();
  await localGame(player, ['e2e4', 'e7e5']);
  expect((await player.get('/games')).total).toBe(1);
  const before = await siteTime();
  await until(async () => (await siteTime()) > before);

  const { pid } = (await site.status()).processes.find(({ name }) => name === 'nginx-worker');
  const open = await until(
    () => readdirSync(`/proc/${pid}/fd`).map((fd) => readlinkSync(`/proc/${pid}/fd/${fd}`)),
    { excused: ({ code }) => code === 'ENOENT' },
  );
  expect(open.filter((path) => path.includes('/nginx/fastcgi/'))).toEqual([]);

  expect((await player.request('GET', '/archive/export')).text).toContain('1. e4 e5');
  await expect(buffer(stalled)).rejects.toThrow('aborted');
});

test('a whole class that downloads at once waits, and each gets a whole file', async () => {
  const pupils = await Promise.all(Array.from({ length: 30 }, () => site.guest({ address: '198.18.0.1' })));
  await Promise.all(pupils.map((pupil) => localGame(pupil, ['d2d4'])));
  const files = await Promise.all(
    [hoarder, ...pupils].map((client) => client.request('GET', '/archive/export')),
  );
  expect(files.map(({ text }) => text.match(/\[Event /g).length)).toEqual([300, ...pupils.map(() => 1)]);
});

test('moves and clocks go on while every other worker is stuck', async () => {
  const player = await site.guest();
  const game = await localGame(player);
  const release = await holdOpen(site, 'LOCK TABLE blocks');
  onTestFinished(release);
  const stuck = refusal(player.get('/blocks'));
  await waitingForLocks(1);
  const first = await Promise.race([stuck, move(player, game, 'e2e4')]);
  expect(first.moves).toEqual(['e2e4']);
  expect(await stuck).toBe('503 database_busy');
});

test('a user who keeps the move workers busy with a huge game is served as slow, and alone', async () => {
  const [hog, player] = await Promise.all([site.guest({ validate: false }), site.guest()]);
  const { id } = await localGame(hog, ['g1f3', 'g8f6', 'f3g1', 'f6g8']);
  await site.sql(`UPDATE games SET moves = decode(repeat(encode(moves, 'hex'), 4900), 'hex'), ply_count = 19600
    WHERE id = ${id}`);
  const wasPassedOn = async ({ headers }) => {
    const line = await until(() =>
      site.logs(/^nginx/).match(`${headers['x-request-id']}.*"upstream":"(.*?)"`),
    );
    return line[1].split(':').length > 2; // by the moves pool, and then by the play pool
  };
  const tryMove = () => hog.request('POST', `/games/${id}/moves`, { ply: 1, move: 'e2e4' });
  const first = await tryMove();
  const last = await until(async () => {
    const reply = (await Promise.all(Array.from({ length: 10 }, tryMove))).at(-1);
    return (await wasPassedOn(reply)) && reply;
  });
  expect([last.status, last.body.error]).toEqual([first.status, first.body.error]);
  const game = await localGame(player);
  expect(
    await wasPassedOn(await player.request('POST', `/games/${game.id}/moves`, { ply: 0, move: 'e2e4' })),
  ).toBe(false);
});

test("a locked game delays no other game's flag", async () => {
  const players = await Promise.all([site.guest(), site.guest()]);
  const games = [];
  for (const initial of [600, 600])
    games.push(await roomGame(...players, { clock: { initial, increment: 0 } }));
  for (const [ply, uci] of ['e2e4', 'e7e5'].entries())
    for (const { id } of games) await players[ply].post(`/games/${id}/moves`, { ply, move: uci });
  const [locked, other] = games.map(({ id }) => id);
  const statusOf = (id) => site.sql(`SELECT status FROM games WHERE id = ${id}`);
  const release = await holdOpen(site, `SELECT FROM games WHERE id = ${locked} FOR UPDATE`);
  onTestFinished(release);
  await site.sql('UPDATE site_clock SET elapsed_ms = elapsed_ms + 700000');
  await until(async () => (await statusOf(other)) === 'finished');
  expect(await statusOf(locked)).toBe('playing');
  release();
  await until(async () => (await statusOf(locked)) === 'finished');
});

test('each pool answers 503 while PostgreSQL hangs, and recovers by itself', async () => {
  const player = await site.guest();
  const game = await localGame(player);
  const frozen = processesIn(site.state).filter(({ name }) => name === 'postgres');
  const signal = (name) => frozen.forEach(({ pid }) => signalIfAlive(pid, name));
  onTestFinished(() => signal('SIGCONT'));
  signal('SIGSTOP');
  const replies = await Promise.all(
    [move(player, game), player.get('/account'), player.get('/games')].map(refusal),
  );
  expect(replies).toEqual(replies.map(() => expect.stringMatching(/^503/)));
  signal('SIGCONT');
  await untilItWorks(() => Promise.all([move(player, game), player.get('/account'), player.get('/games')]));
});

test('a slow route renews a cookie like any other', async () => {
  const player = await site.guest();
  await site.sql(`UPDATE sessions SET used_at = now() - interval '2 days' WHERE user_id = ${player.id}`);
  const { headers } = await player.fetch('/api/v1/games');
  expect(headers['set-cookie']).toEqual([expect.stringContaining(player.headers.cookie)]);
});

test('a failure inside a transaction that goes on dooms nothing: an account is deleted as its flag falls', async () => {
  const players = await Promise.all([site.guest(), site.guest()]);
  const { id } = await roomGame(...players, { clock: { initial: 600, increment: 0 } });
  for (const [ply, uci] of ['e2e4', 'e7e5'].entries())
    await players[ply].post(`/games/${id}/moves`, { ply, move: uci });
  // With no timer, the deletion is what meets the deadline, and its resignation is then refused.
  await site.sql(
    `UPDATE games SET timer_at = NULL WHERE id = ${id}; UPDATE site_clock SET elapsed_ms = elapsed_ms + 700000`,
  );
  await players[0].post('/account/deletion');
  expect((await players[1].get(`/games/${id}`)).result).toBe('0-1');
});
