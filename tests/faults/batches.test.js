// Moves and heartbeats that arrive together are served together, and come out as they would have one by one.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { holdOpen } from '../support/database.js';
import { refusal, startSite, until } from '../support/index.js';
import { localGame, move, roomGame } from '../support/play.js';
import { seeded } from '../support/random.js';

const CLOCK = { initial: 600, increment: 5 };

let site;
beforeAll(async () => (site = await startSite({ API_WORKERS: 1, SIGN_IN_WORKERS: 1, ENGINES: 1 })));
afterAll(() => site.stop());

/** Keeps the workers of the moves pool stopped while `send` makes its requests, so that they meet them all at once. */
async function together(send) {
  await site.kill('api-moves', 'SIGSTOP');
  const replies = Promise.all(send());
  await site.client().get('/health');
  await site.kill('api-moves', 'SIGCONT');
  return replies;
}

async function wasBatched({ headers }) {
  const line = await until(() => site.logs(/^nginx/).match(`${headers['x-request-id']}.*"upstream":"(.*?)"`));
  return line[1] === '200';
}

const post = (client, game, body, headers) =>
  client.request('POST', `/games/${game.id}/moves`, body, headers);
const pliesOf = (game) => site.sql(`SELECT ply_count FROM games WHERE id = ${game.id}`).then(Number);

/** Its row, with each time reduced to whether it is set. */
async function rowOf({ id }) {
  const [row] = await site.rows(`SELECT *, outline::text AS outline FROM games WHERE id = ${id}`);
  const isTime = (name) => /_at$|clocks$/.test(name);
  const reduced = (value) => (Array.isArray(value) ? value.map(Boolean) : Boolean(value));
  const kept = Object.entries(row).filter(([name]) => !['id', 'room_code'].includes(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, isTime(name) ? reduced(value) : value]));
}

test('a batch stores what the play pool stores, in every kind of game', async () => {
  const players = await Promise.all([site.user(), site.user()]);
  const local = (options) =>
    players[0].post('/games', { opponent: { local: true }, color: 'white', ...options });
  const kinds = [
    () => roomGame(...players, { clock: CLOCK, rated: true }),
    () => roomGame(...players),
    () => local({ clock: CLOCK, moves: ['e2e4', 'e7e5', 'g1f3'] }),
    () => roomGame(...players, { clock: { per_move: 60 } }),
    () => local({ variant: 'duplicate', color: 'north', clock: CLOCK }),
  ];
  const random = seeded(1);
  for (const start of kinds) {
    let [batched, single] = [await start(), await start()];
    let reply;
    for (let turn = 0; turn < 5; turn++) {
      const mover = players[batched.mode === 'online' ? batched.turn : 0];
      const body = { ply: batched.ply_count, move: batched.legal[random(batched.legal.length)] };
      reply = await post(mover, batched, body);
      batched = reply.body;
      // A long body goes straight to the play pool.
      single = (await post(mover, single, JSON.stringify(body).padEnd(1000))).body;
      expect(await rowOf(batched)).toEqual(await rowOf(single));
      const stored = await mover.get(`/games/${batched.id}`);
      expect([stored.plies, stored.version]).toEqual([batched.plies, batched.version]);
      const waiting = (game) => game.seats.filter((_, seat) => seat !== game.turn);
      expect(waiting(stored)).toEqual(waiting(batched));
    }
    if (start === kinds.at(-1)) expect(await wasBatched(reply)).toBe(true);
  }
});

test('in one batch each move gets its own answer, counts once and is pushed once', async () => {
  const [stranger, ...players] = await Promise.all(Array.from({ length: 9 }, () => site.guest()));
  const games = await Promise.all(players.map((player) => localGame(player)));
  const sockets = await Promise.all(players.map((player) => player.live()));
  onTestFinished(() => sockets.forEach((socket) => socket.close()));
  const opening = (index) => `${'abcdefgh'[index]}2${'abcdefgh'[index]}4`;
  const outcomes = await together(() =>
    games.flatMap((game, index) => [
      refusal(move(stranger, game, 'g1f3')),
      refusal(players[index].post(`/games/${game.id}/moves`, { ply: 5, move: 'g1f3' })),
      move(players[index], game, opening(index)).then(({ id, moves }) => [id, moves]),
      refusal(players[index].post(`/games/${game.id}/moves`, { move: 'g1f3' })),
      move(players[index], game, opening(index)).then(({ version }) => version),
      refusal(move(site.client(), game, 'g1f3')),
      players[index].post(`/games/${game.id}/heartbeat`).then(({ present }) => present),
    ]),
  );
  expect(outcomes).toEqual(
    games.flatMap(({ id, version }, index) => [
      '404 no_such_game',
      '409 stale',
      [id, [opening(index)]],
      expect.stringMatching(/^400/),
      version + 1,
      '401 not_signed_in',
      [true, true],
    ]),
  );
  for (const [index, socket] of sockets.entries()) {
    await socket.next(({ type }) => type === 'game');
    await players[index].post('/live/echo');
    await socket.next(({ type }) => type === 'echo');
    const pushed = socket.messages.filter(({ type }) => type === 'game');
    expect(pushed.map(({ game }) => game.moves)).toEqual([[opening(index)]]);
  }
});

test('of different moves for one ply, one is played', async () => {
  const player = await site.guest();
  const game = await localGame(player);
  const outcomes = await together(() => game.legal.map((uci) => refusal(move(player, game, uci))));
  expect(outcomes.toSorted()).toEqual([...Array(19).fill('409 stale'), 'accepted']);
  expect((await player.get(`/games/${game.id}`)).moves).toEqual([game.legal[outcomes.indexOf('accepted')]]);
});

test('a batch admits nobody whom a single request would refuse', async () => {
  const player = await site.guest();
  const game = await localGame(player);
  const tryMove = async (headers) => (await post(player, game, { ply: 0, move: 'e2e4' }, headers)).status;
  const user = (change) => `UPDATE users SET ${change} WHERE id = ${player.id}`;
  const usedAt = (time) => `UPDATE sessions SET used_at = ${time} WHERE user_id = ${player.id}`;
  expect(await tryMove({ origin: 'http://elsewhere.invalid' })).toBe(403);
  for (const [bar, lift, status] of [
    [user('suspended = true'), user('suspended = false'), 401],
    [user('must_change_password = true'), user('must_change_password = false'), 403],
    [usedAt("now() - interval '1 year'"), usedAt("now() - interval '1 day'"), 401],
    [
      `${usedAt('now()')}; INSERT INTO site_settings VALUES ('guests', 'false')`,
      "DELETE FROM site_settings WHERE key = 'guests'",
      401,
    ],
  ]) {
    await site.sql(bar);
    expect(await tryMove(), bar).toBe(status);
    await site.sql(lift);
  }
  expect(await pliesOf(game)).toBe(0);
  await site.sql(usedAt("now() - interval '1 day'"));
  expect((await post(player, game, { ply: 0, move: 'e2e4' })).headers['set-cookie']).toHaveLength(1);
});

test('a locked game, and one that cannot be read, hold up no move beside them', async () => {
  const player = await site.guest();
  const [locked, broken, ...others] = await Promise.all(Array.from({ length: 6 }, () => localGame(player)));
  await site.sql(`UPDATE games SET variant = 'none' WHERE id = ${broken.id}`);
  const beside = await together(() =>
    [broken, ...others.splice(2)].map((game) => refusal(move(player, game))),
  );
  expect(beside).toEqual(['500 internal', 'accepted', 'accepted']);

  const release = await holdOpen(site, `SELECT FROM games WHERE id = ${locked.id} FOR UPDATE`);
  onTestFinished(release);
  let held;
  await together(() => {
    held = refusal(move(player, locked));
    return others.map((game) => move(player, game));
  });
  expect(await pliesOf(locked)).toBe(0);
  release();
  expect(await held).toMatch(/accepted|503 database_busy/);
});

test('more requests than the pool has connections for all get their turn', async () => {
  const players = await Promise.all(Array.from({ length: 8 }, () => site.guest({ validate: false })));
  const games = await Promise.all(players.map((player) => localGame(player)));
  await site.kill('api-moves', 'SIGSTOP');
  const beats = [];
  for (const [index, player] of players.entries()) {
    for (let n = 0; n < 100; n++) beats.push(refusal(player.post(`/games/${games[index].id}/heartbeat`)));
    await site.client().get('/health');
  }
  const [first, second] = (await site.status()).processes.filter(({ name }) => name === 'api-moves');
  onTestFinished(() => process.kill(second.pid, 'SIGCONT'));
  process.kill(first.pid, 'SIGCONT');
  // Those on the connections that the stopped worker keeps must wait for it.
  let answered = 0;
  beats.forEach((beat) => beat.then(() => answered++));
  await until(() => answered > 600);
  process.kill(second.pid, 'SIGCONT');
  expect(new Set(await Promise.all(beats))).toEqual(new Set(['accepted']));
});

test('clocks stand still while the moves pool does', async () => {
  const isBeating = async () =>
    (await site.sql("SELECT beat_at > now() - interval '1 second' FROM site_clock")) === 't';
  await site.kill('api-moves', 'SIGSTOP');
  await until(async () => !(await isBeating()));
  await site.kill('api-moves');
  await until(isBeating);
  await localGame(await site.guest(), ['e2e4']);
});
