import { expect, test } from 'vitest';
import { refusal, site, until } from '../support/index.js';
import { gameAtPly, move } from '../support/play.js';

const start = (player, opponent, terms) =>
  player.post('/games', { opponent: { bot: 'starling', ...opponent }, color: 'white', ...terms });
const botRating = (game) => game.seats.find((seat) => seat.bot).rating;

async function lose(player, game) {
  await gameAtPly(player, await move(player, game), 2);
  await player.post(`/games/${game.id}/resign`);
}

async function rematchOf(player, { id }) {
  return player.get(`/games/${(await player.post(`/games/${id}/rematch`)).rematch}`);
}

test('the bots are listed weakest first, and each plays by its id alone', async () => {
  const player = await site.guest();
  const { bots } = await player.get('/bots');
  expect(bots.map(({ rating }) => rating)).toEqual([250, 450, 700, 950, 1100, 1250, 1550, 1900, 2600]);
  expect(bots.filter(({ range }) => range)).toMatchObject([{ id: 'starling' }]);
  for (const { id, rating } of bots.slice(0, -1)) {
    const game = await start(player, { bot: id }, { color: 'black', variant: 'chess960' });
    expect(botRating(await gameAtPly(player, game, 1))).toBe(rating);
  }
});

test('Starling plays at a chosen rating, which the rematch and the PGN keep', async () => {
  const player = await site.guest();
  const game = await start(player, { rating: 2150 });
  await lose(player, game);
  expect(botRating(await rematchOf(player, game))).toBe(2150);
  const { text } = await player.request('GET', `/games/${game.id}/pgn`);
  expect(text).toMatch(/\[Black "Starling"\].*\[BlackElo "2150"\]/s);
  for (const opponent of [{ rating: 99 }, { rating: 2601 }, { rating: 'high' }, { bot: 'wren', rating: 900 }])
    expect(await refusal(start(player, opponent))).toBe('400 bad_field');
});

test.each([true, false])('Starling grows weaker with each loss (rated: %s)', async (rated) => {
  const player = await site.guest();
  const first = await start(player, {}, { rated });
  await lose(player, first);
  const second = await start(player, {}, { rated });
  await lose(player, second);
  const ratings = [first, second, await rematchOf(player, second)].map(botRating);
  expect(ratings[1]).toBeLessThan(ratings[0] - 50);
  expect(ratings[2]).toBeLessThan(ratings[1] - 50);
});

test('Starling starts at my level, rises with a win, and ignores a game that I set up', async () => {
  const player = await site.guest();
  await player.patch('/account', { settings: { level: 'new' } });
  await lose(player, await start(player, {}, { moves: ['e2e4', 'e7e5'] }));
  const game = await start(player, {}, { rated: false });
  expect(botRating(game)).toBe(400);
  await lose(player, game);
  await site.sql(`UPDATE games SET scores = '{2,0}' WHERE id = ${game.id}`);
  expect(botRating(await start(player))).toBeGreaterThan(450);
});

test('a strong bot resigns a lost game, but plays on in one that was set up', async () => {
  const player = await site.guest();
  const moves = [
    'e2e4 e7e5 g1f3 d8h4 f3h4 f8a3 b1a3 a7a6 h4f3 a6a5 f1e2 b7b6',
    'e1g1 h7h6 d2d3 g7g6 c1e3 d7d6 d1d2 c7c6 a1d1 f7f6 f1e1 c8d7',
  ].flatMap((line) => line.split(' '));
  const [played, setUp] = await Promise.all([1, 2].map(() => start(player, { bot: 'raven' }, { moves })));
  await site.sql(`UPDATE games SET set_up = false WHERE id = ${played.id}`);
  await Promise.all([played, setUp].map((game) => move(player, game, 'h2h3')));
  expect((await gameAtPly(player, setUp, moves.length + 2)).status).toBe('playing');
  const answered = await until(async () => {
    const game = await player.get(`/games/${played.id}`);
    return (game.status !== 'playing' || game.turn === 0) && game;
  });
  expect(answered).toMatchObject({ result: '1-0', ending: 'resignation' });
});
