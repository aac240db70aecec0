import { beforeAll, expect, test } from 'vitest';
import { PASSWORD, refusal, site } from '../support/index.js';
import { playMoves } from '../support/table.js';
import { arenaPointsFromGames, arenaPointsShown, tournamentOf } from '../support/tournaments.js';

let admin;
beforeAll(async () => {
  admin = await site.admin();
});

async function onlineEvent(count, settings) {
  const event = await tournamentOf(admin, { venue: 'online', rated: false, ...settings });
  const players = await Promise.all(Array.from({ length: count }, () => site.guest()));
  for (const player of players) await player.post(`${event.path}/entrants`);
  async function seatsOf({ game_id: id }) {
    const { seats } = await admin.get(`/games/${id}`);
    return seats.map(({ user_id: user }) => players.find((player) => player.id === user));
  }
  const resign = async (board, seat = 1) =>
    (await seatsOf(board))[seat].post(`/games/${board.game_id}/resign`);
  return { ...event, players, seatsOf, resign };
}

const liveBoards = ({ boards }) => boards.filter(({ live }) => live);
/** Lets the wait for a first move run out. */
const runOut = ({ game_id: id }) =>
  site.sql(`UPDATE games SET turn_started_at = -9999999, timer_at = 1 WHERE id = ${id}`);

const endWaiting = ({ id }) =>
  site.sql(`UPDATE entrants SET free_at = now() - interval '1 minute' WHERE tournament_id = ${id}`);
const block = (one, other) => one.put(`/blocks/${other.id}`);

test.concurrent('a Swiss starts its games, forfeits a no-show and goes on by the clock', async () => {
  const event = await onlineEvent(4, {
    rounds: 2,
    break_s: 0,
    rated: true,
    clock: { initial: 613, increment: 0 },
  });
  const socket = await event.players[0].live();
  const [played, missed] = await event.pair();
  expect((await socket.next(({ type }) => type === 'tournament_game')).tournament).toBe(event.id);
  socket.close();
  const [white, black] = await event.seatsOf(played);
  const game = await white.get(`/games/${played.game_id}`);
  expect(await refusal(white.post(`/games/${game.id}/abort`))).toMatch('403');
  await playMoves(game, [white, black], 'h2h3 a7a6');
  expect(await refusal(black.post(`/games/${game.id}/takeback`, { accept: true }))).toMatch('403');
  expect(await refusal(event.enter(played, '1-0'))).toBe('409 board_live');
  expect((await admin.get(`${event.path}/live`)).boards).toHaveLength(2);
  await Promise.all([event.resign(played), runOut(missed)]);

  const second = await event.when(({ rounds_paired: paired }) => paired === 2);
  expect(second.boards.map(({ result }) => result)).toEqual(['1-0', '-+', null, 'bye']);
  expect(second.entrants.filter(({ present }) => !present).map(({ number }) => number)).toEqual([
    missed.white,
  ]);
  expect((await white.get(`/games/${game.id}`)).seats[0].rating_change).toBeGreaterThan(0);
  await event.resign(liveBoards(second)[0]);
  expect((await event.read()).status).toBe('finished');
});

test.concurrent('only those who check in are paired, and a bot fills an odd seat', async () => {
  const soon = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
  const event = await onlineEvent(4, { starts_at: soon(120), bot: 'wren' });
  const checkIn = async (player) =>
    player.patch(await event.entrantPath((await event.read(player)).me), { present: true });
  expect(await refusal(checkIn(event.players[0]))).toBe('409 check_in_closed');
  await admin.patch(event.path, { starts_at: soon(30) });
  for (const player of event.players.slice(1)) await checkIn(player);
  await admin.patch(event.path, { starts_at: soon(0) });
  const { boards, entrants } = await event.when(({ status }) => status === 'running');
  const seated = boards.flatMap(({ white, black }) => [white, black]);
  expect(seated).toHaveLength(4);
  expect(seated).toContain(entrants.find(({ name }) => name === 'Wren').number);
  expect(seated).not.toContain((await event.read(event.players[0])).me);
});

test.concurrent("a league's game starts when both its players ask", async () => {
  const event = await onlineEvent(2, { format: 'round_robin', league: true, double: true });
  const [board] = await event.pair();
  await event.pair();
  const ask = (player) => player.post(`${event.boardPath(board)}/game`);
  expect(await refusal(ask(await site.guest()))).toBe('403 organisers_only');
  await ask(event.players[0]);
  expect((await ask(event.players[0])).game_id).toBeUndefined();
  await event.resign(await ask(event.players[1]), 0);
  expect((await event.read()).boards.map(({ result }) => result)).toEqual(['0-1', null]);
});

test.concurrent(
  'one board of an event over the board is played online, and a leaver loses their name',
  async () => {
    const players = await Promise.all([site.user(), site.user()]);
    const event = await tournamentOf(admin, {
      players: players.map(({ username }, n) => ({ username, name: `${username} Smith`, rating: 2000 - n })),
    });
    const [board] = await event.pair();
    const { game_id: id } = await admin.post(`${event.boardPath(board)}/game`);
    await playMoves(await admin.get(`/games/${id}`), players, 'h2h3 a7a6');
    const name = `${players[0].username} Smith`;
    expect(await admin.get('/club-ratings/csv')).toContain(name);
    await players[0].post('/account/deletion', { password: PASSWORD });
    const { boards, entrants } = await event.read();
    expect([boards[0].result, entrants[1].name]).toEqual(['0-1', null]);
    expect(await admin.get('/club-ratings/csv')).not.toContain(name);
  },
);

test.concurrent('an arena pairs again, counts streaks, pauses, and ignores what is unfinished', async () => {
  const event = await onlineEvent(2, { format: 'arena' });
  const [winner, loser] = event.players;
  const nextBoard = async () =>
    endWaiting(event).then(async () => liveBoards(await event.when((now) => liveBoards(now).length))[0]);
  await event.pair();
  for (let game = 0; game < 3; game++) await loser.post(`/games/${(await nextBoard()).game_id}/resign`);
  await loser.patch(await event.entrantPath((await event.read(loser)).me), { present: false });
  const latecomer = await site.guest();
  await latecomer.post(`${event.path}/entrants`);
  const last = await nextBoard();
  await admin.post(`${event.path}/end`);
  await latecomer.post(`/games/${last.game_id}/resign`);
  const tournament = await event.read();
  expect(tournament).toMatchObject({
    status: 'finished',
    entrants: [{ scores: [2, 2, 4], points: 8 }, {}, {}],
  });
  expect(await arenaPointsShown(site, tournament)).toEqual({ [winner.id]: 8, [loser.id]: 0 });
  expect(await arenaPointsFromGames(site, event.id)).toEqual({ [winner.id]: 8, [loser.id]: 0 });
});

test.concurrent('a bot plays the odd one out of a casual arena, who was blocked by the other', async () => {
  const event = await onlineEvent(2, { format: 'arena', bot: 'wren' });
  await block(...event.players);
  await event.pair();
  await endWaiting(event);
  const { boards, entrants } = await event.when((now) => liveBoards(now).length);
  const bot = entrants.find(({ name }) => name === 'Wren');
  expect(boards.map(({ black }) => black)).toEqual([bot.number]);
  await event.resign(boards[0], 0);
  expect((await event.read()).entrants[0]).toMatchObject({ name: 'Wren', bot: 'wren', points: 2 });
  expect((await admin.get(`${event.path}/highlights`)).upset).toBe(null);
  await admin.post(`${event.path}/end`);
});

test.concurrent('players of whom one blocks the other do not meet', async () => {
  const [swiss, all] = await Promise.all([onlineEvent(4), onlineEvent(2, { format: 'round_robin' })]);
  const numbers = await Promise.all(swiss.players.map(async (player) => (await swiss.read(player)).me));
  await block(swiss.players[numbers.indexOf(3)], swiss.players[numbers.indexOf(1)]);
  expect((await swiss.pair()).map(({ white, black }) => `${white}-${black}`)).toEqual(['1-4', '3-2']);
  expect((await swiss.read()).apart).toEqual([]);
  await block(...all.players);
  const [board] = await all.pair();
  expect([board.game_id, board.result]).toEqual([undefined, null]);
  expect(await refusal(admin.post(`${all.boardPath(board)}/game`))).toBe('403 cannot_play_online');
});

test.concurrent("a guest's place passes to the member who signs in, though they have no game", async () => {
  const [event, member] = await Promise.all([onlineEvent(2, { rounds: 1 }), site.user()]);
  const [guest] = event.players;
  const { me } = await event.read(guest);
  await guest.post('/sessions', { username: member.username, password: PASSWORD });
  expect(guest.user).toMatchObject({ guest_games: 0, guest_waits: true });
  await guest.post('/account/guest-games', { bring: true });
  const after = await event.read(member);
  expect(after.me).toBe(me);
  expect(after.entrants.find(({ number }) => number === me)).toMatchObject({
    name: member.username,
    present: true,
  });
  const [board] = await event.pair();
  await member.post(`/games/${board.game_id}/resign`);
  expect((await event.read()).status).toBe('finished');
});
