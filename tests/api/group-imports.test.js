import { expect, test } from 'vitest';
import { classOf } from '../support/groups.js';
import { refusal, site } from '../support/index.js';
import { importPgn } from '../support/play.js';

test("a leader's import joins the group's archive, for its people alone, and leaves it again", async () => {
  const [{ id, leader, pupils }, stranger] = await Promise.all([classOf(site, 1), site.user()]);
  const pgn = '[White "Ada"]\n[Black "Bo"]\n\n1. e4 e5 1-0\n';
  const [mine, theirs] = await Promise.all([importPgn(leader, pgn), importPgn(stranger, pgn)]);
  const path = `/groups/${id}/imports`;
  const archive = async () => (await pupils[0].get(`/groups/${id}/games`)).games;
  expect(await refusal(leader.put(`${path}/${theirs.id}`))).toBe('404 not_found');
  expect(await archive()).toEqual([]);

  await leader.put(`${path}/${mine.id}`);
  expect((await leader.get(path)).imports).toMatchObject([{ id: mine.id, games: 1, shared: true }]);
  const [game] = await archive();
  expect((await pupils[0].get(`/games/${game.id}`)).moves).toEqual(['e2e4', 'e7e5']);
  expect(await refusal(stranger.get(`/games/${game.id}`))).toBe('404 no_such_game');

  await leader.delete(`${path}/${mine.id}`);
  expect(await refusal(pupils[0].get(`/games/${game.id}`))).toBe('404 no_such_game');
});
