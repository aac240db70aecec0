// The statistics are tested in tests/unit/diagnosis_test.c; this is about which games reach them, and what is told.
import { expect, test } from 'vitest';
import { refusal, site, until } from '../support/index.js';
import { FLAGGED, historyOf, patient } from '../support/patients.js';
import { importPgn, localGame, move, pgnOf, reviewOf, roomGame } from '../support/play.js';

const standingOut = ({ weaknesses }) =>
  weaknesses.filter(({ standing }) => standing === 'worse').map(({ habit }) => habit);

test('losses on time are told straight after an import, with games that prove it', async () => {
  const client = await patient(site, 80, (age) => (age % 4 ? {} : { ...FLAGGED, TimeControl: '300+3' }));
  const diagnosis = await client.get('/diagnosis');
  expect(diagnosis).toMatchObject({ games: 80, reviewed: 0, strength: { rating: 1500, source: 'tags' } });
  expect(standingOut(diagnosis)).toEqual(['flag']);
  const [flag] = diagnosis.weaknesses;
  expect(flag).toMatchObject({ points: 12.5, all: { events: 20, games: 80 }, trend: 'steady' });
  expect(flag.peer_points).toBeLessThan(5);
  const listed = await client.get(`/games?ids=${flag.game_ids}&clock=blitz&result=loss`);
  expect(listed.total).toBe(20);

  expect(await client.get('/diagnosis?clock=rapid')).toMatchObject({ games: 60, weaknesses: [] });
  expect(await (await site.guest()).get(`/diagnosis?ids=${flag.game_ids}`)).toMatchObject({ games: 0 });
  await client.post('/archive/delete?clock=blitz', { count: 20 });
  expect(standingOut(await client.get('/diagnosis'))).toEqual([]);
});

test('only whole games of my own count, and too few name nothing', async () => {
  const client = await patient(site, 19, () => FLAGGED);
  await importPgn(
    client,
    historyOf('Somebody else', 5) +
      pgnOf('1. e4 e5 *', { White: 'Me' }) +
      pgnOf('1. Ke2 Ke7 0-1', { White: 'Me', SetUp: '1', FEN: '4k3/4p3/8/8/8/8/3P4/4K3 w - - 0 1' }),
  );
  await localGame(client, ['e2e4', 'e7e5']);
  expect(await client.get('/diagnosis')).toMatchObject({ games: 19, least_games: 20, weaknesses: [] });

  const white = await site.guest();
  const game = await roomGame(white, client, { variant: 'chess960' });
  await move(client, await move(white, game));
  await client.post(`/games/${game.id}/resign`, {});
  const diagnosis = await client.get('/diagnosis');
  expect(diagnosis.games).toBe(20);
  expect(diagnosis.weaknesses[0]).toMatchObject({ habit: 'flag', all: { events: 19, games: 19 } });
  expect(await refusal(client.get('/diagnosis?clock=soon'))).toMatch('400');
});

test('an opening move is named by its results, then by a review, but not during a live game', async () => {
  const client = await patient(site, 80, (age) =>
    age % 4 ? {} : { script: 'slip', first: 'a3', result: '0-1' },
  );
  const san = ['a3', 'a6', 'Nf3', 'd5', 'Ne5', 'Nf6', 'Nd7'];
  const [byResults] = (await client.get('/diagnosis')).weaknesses;
  expect(byResults).toMatchObject({ habit: 'opening_line', line: { san, color: 'white', better: null } });

  await reviewOf(client, { id: byResults.game_ids[0] });
  const [byReview] = (await client.get('/diagnosis')).weaknesses;
  expect(byReview).toMatchObject({
    habit: 'repeated_error',
    all: { events: 20, chances: 20 },
    line: { san, better: { game_id: byResults.game_ids[0] } },
  });

  const live = await roomGame(client, await site.guest());
  expect(standingOut(await client.get('/diagnosis'))).not.toContain('repeated_error');
  expect(await refusal(client.post('/diagnosis/reviews', {}))).toBe('403 in_live_game');
  await client.post(`/games/${live.id}/abort`, {});
});

test('the rating that I played at comes from my moves, and no tag', async () => {
  const tagged = (WhiteElo, BlackElo) => patient(site, 5, () => ({ script: 'slip', WhiteElo, BlackElo }));
  const clients = await Promise.all([tagged(700, 2600), tagged(2600, 700), tagged('?', '?')]);
  const settled = (client) =>
    until(async () => {
      const played = await client.get('/diagnosis/rating');
      return !played.pending && played;
    });
  const [low, high, untagged] = await Promise.all(clients.map(settled));
  expect(low).toMatchObject({ games: 5, estimate: { rating: expect.any(Number) } });
  expect([high, untagged]).toEqual([low, low]);

  const client = clients[2];
  expect((await client.get('/diagnosis')).strength).toMatchObject({ ...low.estimate, source: 'estimate' });
  await client.post('/archive/delete?last=1', { count: 1 });
  expect(await settled(client)).toMatchObject({ games: 4, estimate: null });
  expect((await client.get('/diagnosis')).strength.source).toBe('unknown');
});
