import { expect, test } from 'vitest';
import { accessibilityProblems, openPage, PHONE } from '../support/browser.js';
import { site } from '../support/index.js';
import { gameAtPly, move, roomGame, startBotGame } from '../support/play.js';
import {
  button,
  gameIdOf,
  playMoves,
  sees,
  seesPiece,
  seesPlies,
  sheet,
  unreliableLine,
} from '../support/table.js';

async function underWay(terms) {
  const players = await Promise.all([site.user(), site.user()]);
  return [await playMoves(await roomGame(...players, terms), players, 'e2e4 e7e5'), ...players];
}

test('Play now asks my level once, and starts a casual game that suits it', async () => {
  const visitor = await openPage('/', PHONE);
  await button(visitor, 'Play now').tap();
  expect(await accessibilityProblems(visitor)).toEqual([]);
  await button(visitor, 'Club player').tap();
  await sees(sheet(visitor), 'Casual');
  const game = await (await visitor.request.get(`/api/v1/games/${gameIdOf(visitor)}`)).json();
  expect(game).toMatchObject({ rated: false, seats: [{}, { bot: 'heron' }] });
  await visitor.goBack();
  await visitor.getByRole('region', { name: 'Your plan' }).waitFor();
  expect(await visitor.getByText('How well do you play?').count()).toBe(0);
});

test('a rating and its change are shown once it has settled', async () => {
  const player = await site.guest();
  const lose = async () => {
    const { id } = await gameAtPly(player, await move(player, await startBotGame(player), 'e2e4'), 2);
    return player.post(`/games/${id}/resign`);
  };
  const page = await openPage(`/game/${(await lose()).id}`, { as: player });
  await sees(sheet(page), 'Your rating is not settled yet');
  await site.sql(`UPDATE ratings SET rating = 300, deviation = 80 WHERE user_id = ${player.id}`);
  const { id, seats } = await lose();
  await page.goto(`/game/${id}`);
  await sees(sheet(page), `−${-seats[0].rating_change}Now ${300 + seats[0].rating_change}`);
});

test('captures come from the moves, and a double click takes back one', async () => {
  const player = await site.guest();
  const fen = '1n2k3/P7/8/8/8/8/8/4K2R w - - 0 1';
  const moves = ['a7b8q', 'e8e7', 'h1h2'];
  const { id } = await player.post('/games', { opponent: { local: true }, fen, moves });
  const page = await openPage(`/game/${id}`, { as: player });
  await seesPlies(page, 3);
  const captures = page.getByRole('img', { name: /^Captured/ });
  expect(await captures.evaluateAll((all) => all.map((one) => one.ariaLabel))).toEqual(['Captured: knight']);

  await button(page, 'Undo').hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await seesPlies(page, 2);
  }
  await button(page, 'Offer draw').click();
  await button(page, 'Accept').click();
  await sees(sheet(page), 'By agreement');
  expect((await player.get(`/games/${id}`)).ply_count).toBe(2);
});

test('I may offer the draw that I refused, am told that it was I who left, and get no rematch with a deleted player', async () => {
  const [game, white, black] = await underWay({ rated: true, clock: { initial: 600, increment: 0 } });
  const path = `/games/${game.id}`;
  await white.post(`${path}/draw`);
  await black.post(`${path}/draw`, { accept: false });
  const page = await openPage(`/game/${game.id}`, { as: black });
  await button(page, 'Offer draw').click();
  await sees(page, 'You have offered a draw.');
  expect(await sheet(page).textContent(), 'a provisional rating').not.toContain('1500');

  await site.sql(`UPDATE games SET status = 'finished', ending = 'abandonment', result = '1-0', scores = '{2,0}',
    offer = NULL, timer_at = NULL WHERE id = ${game.id}; DELETE FROM users WHERE id = ${white.id}`);
  await page.reload();
  await sees(sheet(page), 'You were away too long');
  await sees(sheet(page), 'Deleted player won');
  expect(await button(page, 'Rematch').count()).toBe(0);
});

test('a declined challenge says who declined it', async () => {
  const [host, invited] = await Promise.all([site.user(), site.user()]);
  const { code, game } = await host.post('/rooms', { color: 'white', username: invited.username });
  const page = await openPage(`/game/${game}`, { as: host });
  await sheet(page).waitFor();
  await invited.post(`/rooms/${code}/decline`);
  await sees(sheet(page), `${invited.username} declined the challenge`);
});

test('a spectator whose socket goes deaf still sees the moves; in Arabic the days come before the hours', async () => {
  const [game, white] = await underWay({ public: true, clock: { days: 3 } });
  const line = unreliableLine();
  const page = await openPage(`/game/${game.id}`, { prepare: line.prepare, allow: line.allow, locale: 'ar' });
  const clock = page.locator('[role="timer"][data-running="true"]');
  await sees(clock, '23');
  const [days, hours] = await clock.evaluate(({ firstChild: text }) =>
    ['2', '23'].map((figure) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(figure));
      range.setEnd(text, text.data.indexOf(figure) + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(days).toBeGreaterThan(hours);

  line.deaf = true;
  await playMoves(game, [white], 'g1f3');
  await seesPiece(page, 'f3', 'N');
});
