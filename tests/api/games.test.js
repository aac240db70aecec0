import { expect, test } from 'vitest';
import { refusal, site, until } from '../support/index.js';
import { FOOLS_MATE, gameAtPly, localGame, move, startBotGame } from '../support/play.js';
import { randomGame, seeded } from '../support/random.js';

const local = (client, options) => client.post('/games', { opponent: { local: true }, ...options });
const when = (client, { id }, wanted) =>
  until(async () => {
    const game = await client.get(`/games/${id}`);
    return wanted(game) && game;
  });

test('legal moves, SAN, FEN and endings agree with chess.js over seeded games', async () => {
  const client = await site.guest({ validate: false });
  const random = seeded(2);
  for (let round = 0; round < 4; round++) {
    const sampled = [];
    const chess = randomGame(
      random,
      300,
      (now) => random(12) === 0 && sampled.push([now.fen(), now.moves()]),
    );
    const history = chess.history({ verbose: true });
    const game = await local(client, { moves: history.map(({ lan }) => lan) });
    expect(game.plies.map(({ san, fen }) => [san, fen])).toEqual(
      history.map(({ san, after }) => [san, after]),
    );
    expect(game.status).toBe(chess.isGameOver() ? 'finished' : 'playing');
    for (const [fen, moves] of sampled)
      expect((await client.post('/positions', { fen })).legal_plies.map(({ san }) => san).sort()).toEqual(
        moves.sort(),
      );
  }
});

test('a bad request gets its cause and changes nothing', async () => {
  const client = await site.guest();
  const game = await localGame(client, ['e2e4', 'e7e5']);
  const path = `/games/${game.id}/moves`;
  for (const [body, expected] of [
    [{ ply: 2, move: 'e4e5' }, '422 move_blocked'],
    [{ ply: 2, move: 'e2e4\ngo infinite' }, '400'],
    [{ ply: 1, move: 'd7d5' }, '409 stale'],
    [{ ply: 5, move: 'g1f3' }, '409 stale'],
    [{ ply: '2', move: 'g1f3' }, '400 bad_field'],
    [{ ply: 2 }, '400'],
    ['{"ply": 2,', '400 bad_json'],
    ['[]', '400 bad_json'],
    [{ ply: 2, move: 'g1f3', pad: 'x'.repeat(20_000) }, '413 too_large'],
    [{ pad: 'x'.repeat(9_000_000) }, '413 too_large'],
  ])
    expect(await refusal(client.post(path, body))).toContain(expected);
  expect(
    (await client.request('POST', path, { ply: 2, move: 'g1f3' }, { origin: 'https://elsewhere.example' }))
      .status,
  ).toBe(403);
  expect((await client.request('POST', path, { ply: 0, move: 'd2d4' })).body.game.moves).toEqual(game.moves);
  expect((await client.get(`/games/${game.id}`)).version).toBe(game.version);
});

test('a move sent again counts once, and a late retry cannot replay one that was taken back', async () => {
  const client = await site.guest();
  const game = await localGame(client);
  const send = () => client.post(`/games/${game.id}/moves`, { ply: 0, move: 'e2e4', version: game.version });
  expect((await Promise.all([send(), send(), send()])).map(({ moves }) => moves.join())).toEqual([
    'e2e4',
    'e2e4',
    'e2e4',
  ]);
  await client.post(`/games/${game.id}/takeback`);
  expect(await refusal(send())).toBe('409 stale');
});

test.each([
  ['8/8/3k4/8/8/2Q5/1P6/1K6 b - - 0 50', '1-0'],
  ['8/8/3k4/8/8/2Q5/1P6/1K6 w - - 0 50', '1/2-1/2'],
])('the flag falls with nobody looking: %s is %s', async (fen, result) => {
  const { id } = await local(await site.guest(), { fen, clock: { initial: 1, increment: 0 } });
  expect(await until(() => site.sql(`SELECT result || ' ' || ending FROM games WHERE id = ${id}`))).toBe(
    `${result} timeout`,
  );
});

test('a rated game against a bot moves my rating once, and is pushed to my other device', async () => {
  const client = await site.guest();
  const socket = await client.live();
  const game = await gameAtPly(client, await move(client, await startBotGame(client), 'e2e4'), 2);
  expect((await socket.next((push) => push.game?.ply_count === 2)).game.moves).toEqual(game.moves);
  const ends = await Promise.all([1, 2, 3].map(() => refusal(client.post(`/games/${game.id}/resign`))));
  expect(ends.sort()).toEqual(['409 game_over', '409 game_over', 'accepted']);
  const { ratings } = await client.get('/account/ratings');
  expect(ratings).toMatchObject([{ pool: 'bots', games: 1 }]);
  expect(ratings[0].rating).toBeLessThan(1500);
  expect(await client.get('/account/record')).toMatchObject({
    total: { losses: 1 },
    bots: [{ bot: 'wren', losses: 1, wins: 0 }],
  });
  socket.close();
});

test('a hint is a legal move and unrates the game; a bot declines an early draw', async () => {
  const client = await site.guest();
  const game = await startBotGame(client);
  expect(await client.post(`/games/${game.id}/hint`)).toMatchObject({ rated: false });
  expect(game.legal).toContain((await when(client, game, (now) => now.hint)).hint);
  await client.post(`/games/${game.id}/draw`);
  expect((await when(client, game, (now) => now.declined)).status).toBe('playing');
});

test('a pause stops the clock, and a rated game with a clock has none', async () => {
  const client = await site.guest();
  const clock = { initial: 60, increment: 0 };
  expect(
    await refusal(
      client.post(`/games/${(await startBotGame(client, { clock })).id}/pause`, { paused: true }),
    ),
  ).toBe('403 cannot_pause');
  const game = await client.post(`/games/${(await local(client, { clock })).id}/pause`, { paused: true });
  expect(await refusal(move(client, game))).toBe('409 game_paused');
  expect((await client.get(`/games/${game.id}`)).seats[0].clock_ms).toBe(game.seats[0].clock_ms);
});

test('names stay text in the PGN, and my games come newest first in pages', async () => {
  const client = await site.guest();
  const first = await local(client, { names: ['A "quoted" \\', ']{x}'], moves: FOOLS_MATE });
  const second = await local(client);
  expect(await client.get(`/games/${first.id}/pgn`)).toContain(
    '[White "A \\"quoted\\" \\\\"]\n[Black "]{x}"]',
  );
  const page = await client.get('/games?limit=1');
  expect(page).toMatchObject({ total: 2, games: [{ id: second.id }] });
  expect(await client.get(`/games?limit=1&cursor=${page.next}`)).toMatchObject({
    next: null,
    games: [{ id: first.id, result: '0-1' }],
  });
});
