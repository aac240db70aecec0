// Tournaments over the board, and the rating list.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { classOf } from '../support/groups.js';
import { casePath, refusal, site, uniqueName, until } from '../support/index.js';
import { namedPlayers, tournamentOf } from '../support/tournaments.js';

const pairsOf = (boards) => boards.map(({ white, black }) => `${white}-${black}`).join(' ');
const pointsOf = ({ entrants }) =>
  entrants.toSorted((a, b) => a.number - b.number).map(({ points }) => points);

let admin, club;
beforeAll(async () => {
  club = await classOf(site, 3);
  ({ admin } = club);
});
const clubEvent = (settings) =>
  tournamentOf(club.leader, {
    players: club.pupils.slice(0, 2).map(({ username }, n) => ({ username, rating: 1500 - n })),
    ...settings,
  });

test('a Swiss runs from its entry list to its report', async () => {
  const event = await tournamentOf(admin, { rounds: 2, players: namedPlayers(5).toReversed() });
  const first = await event.pair();
  expect(pairsOf(first)).toBe('1-3 4-2 5-null');
  expect(await refusal(event.pair())).toBe('422 result_missing');
  expect(await refusal(event.enter(first[2], '1-0'))).toBe('422 board_is_bye');
  expect(await refusal(event.enter(first[0], 'bye'))).toBe('400 bad_field');
  await event.enter(first[0], '1/2-1/2');
  await event.enter(first[1], '-+');
  const twice = await Promise.all([1, 2].map(() => refusal(event.pair({ round: 2 }))));
  expect(twice.sort()).toEqual(['409 round_stale', 'accepted']);
  for (const board of (await event.read()).boards.filter(({ result }) => !result))
    await event.enter(board, '1-0');
  const { status, entrants } = await event.read();
  expect([status, await refusal(event.pair())]).toEqual(['finished', '422 all_rounds_paired']);

  const { parts } = await admin.get(`${await event.entrantPath(entrants[0].number)}/tiebreaks`);
  expect(parts.map((rounds) => rounds[0] + rounds[1])).toEqual(entrants[0].tiebreaks);
  expect(await admin.get(`${event.path}/trf`)).toMatch(/^001 {4}2 {6}Player 2 {26}2399 .{37} {4}4 b \+/m);
  expect(await admin.get(`${event.path}/csv`)).toMatch(
    /rank,number,name,rating,points,BH\/C1,.*round 2\r\n1,/,
  );
});

test('a TRF file is taken over with its rounds, and comes back the same', async () => {
  const file = readFileSync(casePath('swiss/003-27p-7r.trf'));
  const event = await tournamentOf(admin, { rated: false });
  await admin.post(`${event.path}/entrants/file`, file);
  const roundsIn = (text) =>
    text.match(/^001.*/gm).map((line) => line.slice(0, 84) + line.slice(89).trimEnd());
  expect(roundsIn(await admin.get(`${event.path}/trf`))).toEqual(roundsIn(file.toString()));
  const last = async () =>
    (await event.read()).boards
      .filter(({ round }) => round === 7)
      .map((board) => pairsOf([board]))
      .sort();
  const played = await last();
  const absent = (await event.read()).entrants.filter(
    ({ number }) => !played.some((pair) => pair.split('-').includes(`${number}`)),
  );
  await admin.delete(`${event.path}/rounds/7`);
  for (const { id } of absent) await admin.patch(`${event.path}/entrants/${id}`, { present: false });
  await event.pair();
  expect(await last()).toEqual(played);
});

test('a list is entered whole or not at all', async () => {
  const event = await tournamentOf(admin, { rated: false });
  const send = (text, encoding) => admin.post(`${event.path}/entrants/file`, Buffer.from(text, encoding));
  await expect(send('Ada 1500\nBo\nada')).rejects.toThrow('Line 3');
  await send('\ufeffName;Elo\r\nZoë;900\r\n=Ada;1500\r\n', 'utf16le');
  expect((await event.read()).entrants.map(({ name, rating }) => [name, rating])).toEqual([
    ['=Ada', 1500],
    ['Zoë', 900],
  ]);
  expect(await admin.get(`${event.path}/csv`)).toContain(`"'=Ada"`);
});

test('late entry, byes, withdrawal, keeping apart, swaps and corrections work and are logged', async () => {
  const event = await tournamentOf(admin, { rounds: 4, players: namedPlayers(6), rated: false });
  await admin.put(`${await event.entrantPath(6)}/byes/1`, { bye: 'half' });
  await admin.patch(await event.entrantPath(5), { present: false });
  await admin.put(`${await event.entrantPath(1)}/apart/${(await event.entrantPath(3)).split('/').at(-1)}`);
  expect(pairsOf(await event.pair())).toBe('1-4 3-2');
  await admin.post(`${event.path}/rounds/1/swap`, { one: 4, other: 2 });
  await admin.post(`${event.path}/rounds/1/swap`, { one: 3, other: 4 });
  const { boards } = await event.read();
  expect(pairsOf(boards)).toBe('1-2 4-3');
  for (const board of boards) await event.enter(board, '1-0');
  expect(await refusal(admin.post(`${event.path}/rounds/1/swap`, { one: 1, other: 3 }))).toBe(
    '409 cannot_swap',
  );
  expect(await refusal(admin.delete(await event.entrantPath(1)))).toBe('409 entrant_paired');

  await admin.post(`${event.path}/entrants`, { players: [{ name: 'Latecomer', rating: 2500 }] });
  await event.playRound(() => '1/2-1/2');
  await event.enter(boards[0], '0-1');
  expect(pointsOf(await event.read())).toEqual([0.5, 0.5, 1.5, 0.5, 1.5, 0, 1]);
  expect(await refusal(admin.delete(`${event.path}/rounds/1`))).toBe('409 not_latest_round');
  await admin.delete(`${event.path}/rounds/2`);
  expect(pointsOf(await event.read())).toEqual([0, 0, 1, 0, 1, 0, 0.5]);
  const { entries } = await admin.get(`${event.path}/log`);
  expect(entries.map(({ action }) => action)).toEqual(
    expect.arrayContaining([
      'bye',
      'withdrawn',
      'kept_apart',
      'swapped',
      'entered_late',
      'corrected',
      'unpaired',
    ]),
  );
  expect(entries[0].detail.results).toHaveLength(3);
});

test('when no pairing is legal, the organiser pairs by hand', async () => {
  const event = await tournamentOf(admin, { players: namedPlayers(2), rated: false });
  await event.playRound();
  expect(await refusal(event.pair())).toBe('422 no_legal_pairing');
  expect(await refusal(event.pair({ boards: [{ white: 1, black: 1 }] }))).toBe('422 bad_pairing');
  const [board] = await event.pair({ boards: [{ white: 2, black: 1 }] });
  await event.enter(board, '1-0');
  await admin.post(`${event.path}/end`);
  expect(await event.read()).toMatchObject({ status: 'finished', rounds: 2 });
});

test('the daemon pairs a big Swiss within the request', async () => {
  const event = await tournamentOf(admin, { players: namedPlayers(201), rated: false });
  expect(pairsOf((await event.pair()).slice(-2))).toBe('200-100 201-null');
  expect(await refusal(event.pair())).toBe('422 result_missing');
});

test('a double round robin forfeits the games of a player who withdraws', async () => {
  const event = await tournamentOf(admin, {
    format: 'round_robin',
    double: true,
    players: namedPlayers(3),
    rated: false,
  });
  for (let round = 0; round < 3; round++) await event.playRound(() => '1/2-1/2');
  await admin.patch(await event.entrantPath(3), { present: false });
  for (let round = 0; round < 3; round++) await event.pair();
  await event.enter(
    (await event.read()).boards.find(({ result }) => !result),
    '1/2-1/2',
  );
  const tournament = await event.read();
  expect([tournament.status, ...pointsOf(tournament)]).toEqual(['finished', 2.5, 2.5, 1]);
});

test('a latecomer to a round robin plays everyone', async () => {
  const event = await tournamentOf(admin, { format: 'round_robin', players: namedPlayers(4), rated: false });
  const enterLate = (name) => admin.post(`${event.path}/entrants`, { players: [{ name, rating: 2500 }] });
  await event.playRound();
  await enterLate('By mistake');
  await admin.delete(await event.entrantPath(1));
  expect((await event.read()).rounds).toBe(3);
  await enterLate('Latecomer');
  expect((await event.read()).rounds).toBe(5);
  for (let round = 2; round < 5; round++) await event.playRound();
  const last = await event.pair();
  expect(await refusal(enterLate('Too late'))).toBe('409 entries_closed');
  for (const board of last) if (board.black) await event.enter(board, '1-0');
  const { status, boards } = await event.read();
  const games = boards.filter(({ black }) => black).map(({ white, black }) => [white, black].sort().join(''));
  expect([status, games.sort().join(' ')]).toEqual(['finished', '12 13 14 15 23 24 25 34 35 45']);
});

test('players are told of their round, until it is unpaired', async () => {
  const event = await clubEvent({ rated: false });
  const told = async (pupil) => (await pupil.get('/notices')).notices.some(({ link }) => link === event.path);
  await event.pair();
  expect(await Promise.all(club.pupils.map(told))).toEqual([true, true, false]);
  await club.leader.delete(`${event.path}/rounds/1`);
  expect(await told(club.pupils[0])).toBe(false);
});

test("the best move of an event is its reviews' finest, and a tame game has none", async () => {
  const organiser = await site.admin();
  const event = await tournamentOf(organiser, { rounds: 1, players: namedPlayers(4), rated: false });
  const [tame, sharp] = await event.playRound();
  const highlights = (holds) =>
    until(async () => {
      const found = await organiser.get(`${event.path}/highlights`);
      return holds(found) && found;
    });
  await organiser.put(`${event.boardPath(tame)}/scoresheet`, { text: 'e4 e5 Nf3 Nc6 h3' });
  expect((await highlights(({ best_game: game }) => game)).best_move).toBe(null);
  const text = 'e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#';
  await organiser.put(`${event.boardPath(sharp)}/scoresheet`, { text });
  expect((await highlights(({ best_move: move }) => move)).best_move).toMatchObject({
    board: 2,
    ply: 8,
    san: 'Nxe5',
  });
});

test("a group's event is its own, and protected accounts enter no other", async () => {
  const [event, open, stranger] = await Promise.all([clubEvent(), tournamentOf(admin), site.user()]);
  const [pupil] = club.pupils;
  for (const path of ['', '/trf', '/csv', '/pgn', '/version', '/live', '/highlights'])
    expect(await refusal(stranger.get(event.path + path))).toBe('404 no_such_tournament');
  expect(await refusal(stranger.get(`/club-ratings?group=${club.id}`))).toMatch('404');
  expect((await stranger.get('/tournaments')).tournaments.map(({ id }) => id)).not.toContain(event.id);
  expect(await refusal(tournamentOf(stranger))).toBe('403 organisers_only');
  expect(await refusal(pupil.post(`${event.path}/rounds`))).toBe('403 organisers_only');
  expect(await refusal(pupil.patch(await event.entrantPath(2), { present: false }))).toBe(
    '403 organisers_only',
  );
  expect(await refusal(pupil.post(`${open.path}/entrants`))).toBe('403 cannot_enter');
  const add = (organiser, { path }, { username }) =>
    refusal(organiser.post(`${path}/entrants`, { players: [{ username }] }));
  expect(await add(admin, open, pupil)).toBe('422 no_such_player');
  expect(await add(club.leader, event, stranger)).toBe('422 no_such_player');
});

test('a reported result counts once both players agree', async () => {
  const event = await clubEvent({ self_report: true, rated: false });
  const [board] = await event.pair();
  const [white, black, other] = club.pupils;
  expect(await refusal(event.enter(board, '1-0', other))).toBe('403 organisers_only');
  await event.enter(board, '1-0', white);
  expect(await event.enter(board, '0-1', black)).toMatchObject({ result: null, reports: ['1-0', '0-1'] });
  expect((await event.enter(board, '1-0', black)).result).toBe('1-0');
  expect(await refusal(event.enter(board, '0-1', black))).toBe('403 organisers_only');
});

test('a corrected result corrects the ratings after it', async () => {
  const [ada, bo] = [uniqueName('Ada'), uniqueName('Bo')];
  const list = (query = '') => club.leader.get(`/club-ratings?group=${club.id}${query}`);
  const ratings = async () =>
    (await list()).players
      .filter(({ name }) => [ada, bo].includes(name))
      .map(({ name, rating }) => `${name} ${rating}`);
  const first = await clubEvent({ players: [ada, bo].map((name) => ({ name, rating: 1500 })) });
  const [board] = await first.playRound();
  const second = await clubEvent({ players: [{ name: bo.toUpperCase() }, { name: ada }] });
  expect((await second.read()).entrants.map(({ rating }) => rating)).toEqual([1520, 1480]);
  await second.playRound();
  expect(await ratings()).toEqual([`${ada} 1538`, `${bo} 1462`]);
  await first.enter(board, '0-1');
  expect(await ratings()).toEqual([`${ada} 1502`, `${bo} 1498`]);
  const { id } = (await list()).players.find(({ name }) => name === ada);
  await club.leader.patch(`/club-ratings/${id}?group=${club.id}`, { start_rating: 1900 });
  expect((await list(`&player=${id}`)).history.map(({ before }) => before)).toEqual([1900, 1864]);
  expect(
    await refusal(club.pupils[0].patch(`/club-ratings/${id}?group=${club.id}`, { start_rating: 1 })),
  ).toMatch('403');
  expect(await club.pupils[0].get(`/club-ratings/csv?group=${club.id}`)).toContain(`"${ada}",`);
});

test("a scoresheet joins both players' archives, is reviewed, and follows a correction", async () => {
  const event = await clubEvent({ rounds: 1, rated: false });
  const [board] = await event.playRound(() => '0-1');
  const [white, black] = club.pupils;
  const type = (text) => white.put(`${event.boardPath(board)}/scoresheet`, { text });
  expect(await refusal(type('e4 e5 Ke3'))).toBe('422 sheet_illegal');
  expect(await refusal(type('e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7'))).toBe('422 sheet_other_result');
  const { fault } = await white.post('/scoresheets/check', { text: '1. e4 e5 2. Nf4 Nc6 3. Nxe5' });
  await type(fault.repairs[0].text);
  const { best_game: best, upset } = await until(async () => {
    const highlights = await black.get(`${event.path}/highlights`);
    return highlights.best_game && highlights;
  });
  expect([best.board, upset.gap]).toEqual([1, 1]);
  await event.enter(board, '1/2-1/2');
  for (const [seat, player] of [white, black].entries()) {
    const { games } = await player.get('/games');
    expect(games.map(({ result }) => result)).toEqual(['1/2-1/2']);
    expect((await player.get(`/games/${games[0].id}`)).owner_seat).toBe(seat);
  }
  expect(await black.get(`${event.path}/pgn`)).toMatch(
    /\[Round "1.1"\].*1\. e4 e5 2\. Nf3 Nc6 3\. Nxe5 1\/2-1\/2/s,
  );
});
