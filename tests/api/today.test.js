import { expect, test } from 'vitest';
import { classOf, invite } from '../support/groups.js';
import { BACK_RANK, fallForScholarsMate, nextTask, setHomework } from '../support/homework.js';
import { refusal, site } from '../support/index.js';
import { patient } from '../support/patients.js';
import { importPgn, move, pgnOf } from '../support/play.js';

const DAY_S = 86_400;
const now = () => Math.round(Date.now() / 1000);
/** A zone where it is about noon, so that no test meets midnight. */
const NOON = 720 - Math.floor((now() % DAY_S) / 60);

const planOf = (client, minutes = 15, offset = NOON) =>
  client.get(`/today?minutes=${minutes}&utc_offset=${offset}`);
const counts = ({ steps }) => Object.fromEntries(steps.map(({ kind, count }) => [kind, count]));
const stepOf = ({ steps }, kind) => steps.find((step) => step.kind === kind);
const minutesOf = ({ homework, steps }) =>
  [...homework, ...steps].reduce((sum, step) => sum + step.seconds, 0) / 60;
const sayLevel = (client, level) => client.patch('/account', { settings: { level } });

async function giveUpDrill(client) {
  const { id, round } = (await client.get('/drills/next')).drill;
  await client.post(`/drills/${id}/solution`, { round });
}

async function giveUpPuzzle(client) {
  await client.post(`/puzzles/${(await client.get('/puzzles/next')).id}/solution`, {});
}

/** Copies of the client's one drill, at other plies of its game. */
const copyDrill = (client, from, to) =>
  site.sql(`INSERT INTO drills (user_id, game_id, ply, mistake, reasons, fen, moves, first_ply)
    SELECT user_id, game_id, copy, mistake, reasons, fen, moves, first_ply
    FROM (SELECT * FROM drills WHERE user_id = ${client.id} ORDER BY id LIMIT 1) first, generate_series(${from}, ${to}) copy`);

test('forty due drills make a quarter of an hour, which stays as it is while it is done', async () => {
  const player = await site.user();
  await sayLevel(player, 'club');
  await fallForScholarsMate(player);
  await copyDrill(player, 100, 138);
  const morning = await planOf(player);
  expect(Object.keys(counts(morning))).toEqual(expect.arrayContaining(['drills', 'puzzles', 'game']));
  expect(counts(morning).drills).toBeLessThan(10);
  expect(minutesOf(morning)).toBeGreaterThan(14);
  expect(minutesOf(morning)).toBeLessThanOrEqual(15);

  for (let tried = 0; tried <= counts(morning).drills; tried++) await giveUpDrill(player);
  await giveUpPuzzle(player);
  await copyDrill(player, 200, 250);
  await player.post('/studies', { name: 'New today', pgn: '1. e4 e5 2. Nf3 *', repertoire: 'white' });
  const evening = await planOf(player);
  expect(counts(evening)).toEqual(counts(morning));
  expect(stepOf(evening, 'drills').done).toBe(counts(morning).drills);
  expect(stepOf(evening, 'puzzles').done).toBe(1);

  expect(counts(await planOf(player, 5))).not.toHaveProperty('game');
  expect(counts(await planOf(player, 60)).drills).toBeGreaterThan(counts(morning).drills);
  expect(await planOf(player)).toEqual(evening);

  await site.sql(`DELETE FROM drills WHERE user_id = ${player.id}`);
  expect(counts(await planOf(player)), 'what is gone is not asked').not.toHaveProperty('drills');
});

test('the puzzles are on the weakness that my games show, and only those count', async () => {
  const player = await patient(site, 80, (age) => (age % 2 ? {} : { script: 'slip', result: '0-1' }));
  expect(await planOf(player)).toMatchObject({ habit: 'lost_pieces', theme: 'hangingPiece' });
  const [other] = await site.rows(`SELECT id FROM puzzles WHERE 'hangingPiece' <> ALL (themes) LIMIT 1`);
  const themed = await player.get('/puzzles/next?theme=hangingPiece');
  for (const { id } of [other, themed]) await player.post(`/puzzles/${id}/solution`, {});
  expect(stepOf(await planOf(player), 'puzzles').done).toBe(1);
});

test('the day is my own: work of last night is not today’s, unless my clock says so', async () => {
  const player = await site.guest();
  await giveUpPuzzle(player);
  await site.sql(
    `UPDATE puzzle_attempts SET finished_at = now() - interval '3 hours' WHERE user_id = ${player.id}`,
  );
  expect(stepOf(await planOf(player), 'puzzles').done).toBe(1);

  await site.sql(`DELETE FROM day_plans WHERE user_id = ${player.id}`);
  const oneAtNight = NOON + (NOON >= 0 ? -11 : 13) * 60;
  const late = await planOf(player, 15, oneAtNight);
  expect(late.day).toBe(new Date(Date.now() + oneAtNight * 60_000).toISOString().slice(0, 10));
  expect(stepOf(late, 'puzzles').done).toBe(0);

  for (const query of ['utc_offset=900', 'utc_offset=Paris', 'minutes=4', 'minutes=61'])
    expect(await refusal(player.get(`/today?${query}`))).toMatch(/^400/);
});

test('the game is offered, gone on with, and then done', async () => {
  const player = await site.guest();
  await sayLevel(player, 'club');
  const { clock } = await planOf(player);
  expect(clock).toEqual({ initial: 300, increment: 3 });
  const game = await player.post('/games', { opponent: { bot: 'starling' }, color: 'white', clock });
  expect(stepOf(await planOf(player), 'game')).toMatchObject({ id: game.id, done: 0 });
  await move(player, game);
  await player.post(`/games/${game.id}/resign`, {});
  expect(stepOf(await planOf(player), 'game')).toMatchObject({ id: game.id, done: 1 });
});

test('a newcomer is led to the course or to bringing games, and then to having them reviewed', async () => {
  const newcomer = await site.user();
  expect((await planOf(newcomer)).leads).toEqual(['course', 'import']);

  await sayLevel(newcomer, 'new');
  const first = await planOf(newcomer);
  expect([Object.keys(counts(first)), first.leads]).toEqual([['lessons'], []]);

  await sayLevel(newcomer, 'club');
  expect((await planOf(newcomer)).leads).toEqual(['import']);
  await importPgn(newcomer, pgnOf('1. e4 e5 2. Nf3 1-0', { White: newcomer.username }));
  expect((await planOf(newcomer)).leads).toEqual(['review']);
});

test('homework comes first and takes its time from the rest, with no pile of old work', async () => {
  const group = await classOf(site, 1);
  const [pupil] = group.pupils;
  const free = minutesOf({ ...(await planOf(pupil)), homework: [] });
  const ids = [];
  for (const days of [3, 4, 5, 6, 7])
    ids.push(await setHomework(group, { positions: [BACK_RANK], due_at_s: now() + days * DAY_S }));
  await site.sql(`UPDATE circle_members SET joined_at = now() - interval '30 days' WHERE user_id = ${pupil.id};
    UPDATE assignments SET due_at = due_at - interval '9 days' WHERE id IN (${ids.slice(3)})`);
  await group.leader.post(`/groups/${group.id}/posts`, {
    text: 'Simul\nBring a board',
    event_at_s: now() + 3600,
  });
  await (await nextTask(pupil, ids[0])).move('a1a8');

  const plan = await planOf(pupil);
  expect(plan.homework.map(({ id, done }) => [id, done])).toEqual([
    [ids[0], 1],
    [ids[1], 0],
    [ids[4], 0],
  ]);
  expect(minutesOf({ ...plan, homework: [] })).toBeLessThan(free);
  expect(plan.events).toMatchObject([{ title: 'Simul', group_id: group.id }]);
  expect(plan.leads, 'a pupil has no games to bring').toEqual(['course']);
  expect((await planOf(group.admin)).events).toEqual([]);
});

test('who is here keeps to the visibility rule, and a class is listed only to itself', async () => {
  // Names that sort first, since other tests' members are here too.
  const member = (letter) => site.user(`00${letter}${Math.random().toString(36).slice(2, 10)}`);
  const [open, shy, joiner, stranger] = await Promise.all([...'abcd'].map(member));
  const group = await classOf(site, 2);
  const [pupil, mate] = group.pupils;
  await invite(group, joiner);
  await shy.patch('/account', { settings: { listedHere: false } });
  const present = [open, shy, joiner, pupil, mate];
  await Promise.all(present.map((person) => person.post('/presence', {})));
  async function seenBy(viewer) {
    const { people } = await viewer.get('/today/people');
    return present
      .filter((one) => people.some(({ username }) => username === one.username))
      .map(({ id }) => id);
  }

  expect(await seenBy(stranger)).toEqual([open.id]);
  expect(await seenBy(pupil)).toEqual([joiner.id, mate.id]);
  expect(await refusal((await site.guest()).get('/today/people'))).toMatch(/^403/);
  await site.sql(`INSERT INTO blocks (user_id, blocked_id) VALUES (${open.id}, ${stranger.id});
    UPDATE presence SET seen_at = now() - interval '2 minutes' WHERE user_id = ${mate.id}`);
  expect(await seenBy(stranger)).toEqual([]);
  expect(await seenBy(pupil)).toEqual([joiner.id]);
});
