import { expect, test } from 'vitest';
import { PASSWORD, site, uniqueName } from '../support/index.js';
import { FOOLS_MATE, roomGame } from '../support/play.js';
import { playMoves } from '../support/table.js';
import { tournamentOf } from '../support/tournaments.js';

/** Of those that have text. Reports keep names for the admins. */
async function tablesHolding(word) {
  const tables = await site.rows(`
    SELECT table_name AS name, string_agg(quote_ident(column_name), ', ') AS columns
    FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
    WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND udt_name IN ('text', '_text', 'json', 'jsonb')
      AND table_name NOT IN ('report_names', 'rate_limits') GROUP BY table_name`);
  const searches = tables.map(
    ({ name, columns }) => `SELECT '${name}' AS name FROM ${name} WHERE concat(${columns}) ILIKE '%${word}%'`,
  );
  return (await site.rows(`${searches.join(' UNION ')} ORDER BY name`)).map(({ name }) => name);
}

async function annotate(player, id) {
  const { nodes, ...tree } = await player.get(`/games/${id}/analysis`);
  const noted = nodes.map(({ ply, ...node }) => ({ ...node, move: ply.uci, comment: 'Worth keeping' }));
  await player.post('/analyses', { ...tree, nodes: noted, game: id });
}

test("a deleted account's name is in no table, and its opponent keeps their games and notes", async () => {
  const name = uniqueName('leaver');
  const [leaver, rival, organiser] = await Promise.all([site.user(name), site.user(), site.admin()]);
  await playMoves(await roomGame(leaver, rival), [leaver, rival], FOOLS_MATE.join(' '));
  const players = [{ username: rival.username }, { username: name, name: `Sam ${name}` }];
  const events = await Promise.all(
    ['Kept', 'Deleted'].map((name) => tournamentOf(organiser, { name, players })),
  );
  for (const [index, event] of events.entries()) {
    const [board] = await event.playRound();
    await organiser.put(`${event.boardPath(board)}/scoresheet`, { text: index ? 'd4 d5' : 'e4 e5' });
  }
  await organiser.delete(events[1].path);
  const { games } = await rival.get('/games');
  for (const { id } of games) await annotate(rival, id);
  expect(await tablesHolding(name)).toEqual(expect.arrayContaining(['analyses', 'entrants', 'games']));

  await leaver.post('/account/deletion', { password: PASSWORD });
  expect(await tablesHolding(name)).toEqual([]);
  expect(games).toHaveLength(3);
  for (const { id } of games) {
    const { nodes, tags } = await rival.get(`/games/${id}/analysis`);
    expect(nodes[0].comment).toContain('Worth keeping');
    expect(tags.map(({ value }) => value)).toContain(rival.username);
  }
});
