import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scratchFolder, site } from '../support/index.js';
import { gameAtPly, localGame, move, pgnOf } from '../support/play.js';
import { refusal } from '../support/refusal.js';
import { importOwn, repertoireOf } from '../support/repertoires.js';

const uci = (moves) => moves.split(' ').filter(Boolean);
const times = (count, game) => Array(count).fill(game);
const RUY = '1. e4 e5 (1... c5 2. Nf3) 2. Nf3 Nc6 3. Bb5';

function driller(client, id) {
  const send = (path, moves, more) =>
    client.post(`/studies/${id}/drill/${path}`, { moves: uci(moves), ...more });
  return {
    send,
    next: async (body = {}) => (await client.post(`/studies/${id}/drill/next`, body)).drill,
    play: (moves, tried, more) => send('moves', moves, { move: tried, ...more }),
    pause: (moves, paused = true) => client.put(`/studies/${id}/drill/pause`, { moves: uci(moves), paused }),
    counts: async () => (await client.get(`/studies/${id}/repertoire`)).counts,
    cards: () =>
      site.rows(`SELECT round, round(date_part('epoch', due_at - tried_at) / 60) AS minutes FROM repertoire_cards
                 WHERE study_id = ${id} AND round > 0 ORDER BY tried_at`),
  };
}
const leadOf = (drill) => drill.plies.map((ply) => ply.san).join(' ');

describe('the graph', () => {
  test('transpositions meet across chapters, and a line is added where the study has its position', async () => {
    const me = await site.guest();
    const id = await repertoireOf(me, 'white', '1. Nf3 d5 2. d4', '1. d4 d5 2. Nf3 Nf6 3. c4');
    const at = (moves) => me.post(`/studies/${id}/repertoire/position`, { moves: uci(moves) });
    expect((await at('g1f3 d7d5 d2d4')).moves.map(({ san }) => san)).toEqual(['Nf6']);
    expect(await at('e2e4')).toEqual({ moves: [], known: null });

    await me.post(`/studies/${id}/repertoire/lines`, { moves: uci('g1f3 d7d5 d2d4 c7c6 c2c4') });
    expect((await at('d2d4 d7d5 g1f3')).moves.map(({ san }) => san)).toEqual(['Nf6', 'c6']);
    expect((await me.get(`/studies/${id}`)).chapters.map((chapter) => chapter.move_count)).toEqual([3, 7]);
  });

  test('repetitions, null moves and an empty study are taken in stride', async () => {
    const me = await site.guest();
    const circle = driller(
      me,
      await repertoireOf(me, 'white', '1. Nf3 Nf6 (1... -- 2. e4) 2. Ng1 Ng8 3. Nf3'),
    );
    expect(await circle.counts()).toEqual({ due: 0, new: 2, learnt: 0 });
    expect((await circle.play('g1f3 g8f6', 'f3g1', { early: true })).verdict).toBe('solved');

    const { id } = await me.post('/studies', { name: 'Empty', repertoire: 'black' });
    expect(await driller(me, id).next()).toBeNull();
    expect(await me.get(`/studies/${id}/gaps`)).toMatchObject({ covered: null, gaps: [] });
    await me.post(`/studies/${id}/repertoire/lines`, { moves: uci('e2e4 c7c6') });
    expect(leadOf(await driller(me, id).next())).toBe('e4');
  });

  test('a stranger finds nothing; a reader may adopt a study, keeps their own schedule and cannot edit', async () => {
    const [owner, reader] = await Promise.all([site.user(), site.user()]);
    const id = await repertoireOf(owner, undefined, RUY);
    expect(await refusal(owner.get(`/studies/${id}/deviations`))).toBe('422 not_a_repertoire');
    const adopt = () => reader.put(`/studies/${id}/repertoire`, { color: 'white' });
    for (const call of [adopt, () => reader.get(`/studies/${id}/deviations`), driller(reader, id).next])
      expect(await refusal(call())).toMatch(/^404/);

    await site.sql(`INSERT INTO study_members VALUES (${id}, ${reader.id}, false)`);
    await adopt();
    await driller(reader, id).play('', 'e2e4');
    expect((await reader.get('/repertoires')).repertoires).toMatchObject([{ id, can_edit: false }]);
    expect((await owner.get('/repertoires')).repertoires).toEqual([]);
    await owner.put(`/studies/${id}/repertoire`, { color: 'white' });
    expect((await driller(owner, id).counts()).learnt).toBe(0);
    expect(await refusal(reader.post(`/studies/${id}/repertoire/lines`, { moves: ['d2d4'] }))).toMatch(
      /^403/,
    );

    await site.sql(`DELETE FROM study_members WHERE study_id = ${id}`);
    expect((await reader.get('/repertoires')).repertoires).toEqual([]);
  });
});

describe('games', () => {
  test('a game deviates where it leaves for good, played or imported, and only with my colour', async () => {
    const me = await site.user();
    const id = await repertoireOf(me, 'white', RUY);
    const [lapse, surprise, transposed, beyond] = await importOwn(me, 'white', [
      '1. e4 e5 2. Bc4 Nf6 1-0',
      '1. e4 e6 2. d4 0-1',
      '1. Nf3 Nc6 2. e4 e5 3. Bc4 Bc5 1-0',
      '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 1-0',
      '1. e4 e5 2. Nf3 1-0',
    ]);
    const [asBlack] = await importOwn(me, 'black', ['1. d4 d5 1-0']);
    const played = await localGame(me, uci('d2d4 d7d5'));
    const deviations = async () => (await me.get(`/studies/${id}/deviations`)).deviations;
    expect(await deviations()).toHaveLength(4);
    await me.post(`/games/${played.id}/resign`, {});
    expect(await deviations()).toEqual([
      { game: played.id, ply: 0, by: 'me' },
      { game: beyond, ply: 5, by: 'opponent' },
      { game: transposed, ply: 4, by: 'me' },
      { game: surprise, ply: 1, by: 'opponent' },
      { game: lapse, ply: 2, by: 'me' },
    ]);
    expect(await me.get(`/studies/${id}/departures`)).toMatchObject({ games: 6, lapses: 3, surprises: 1 });

    const departure = async (game) => (await me.get(`/games/${game}/departure`)).departure;
    expect(await departure(asBlack)).toBeNull();
    expect(await departure(lapse)).toMatchObject({ study: id, expected: ['Nf3'], known: 2 });
    const { line } = await departure(surprise);
    expect(line.sans).toEqual(['e4', 'e6', 'd4']);
    await me.post(`/studies/${id}/repertoire/lines`, line);
    expect(await departure(surprise)).toBeNull();

    const bishop = await repertoireOf(me, 'white', '1. e4 e5 2. Bc4');
    expect(await departure(lapse)).toMatchObject({ study: bishop, ply: 3, by: 'opponent', expected: [] });
    expect(await refusal((await site.guest()).get(`/games/${lapse}/departure`))).toMatch(/^404/);
  });

  test('building keeps what I usually play, and marks the moves that cost me', async () => {
    const me = await site.user();
    const build = () => me.post('/repertoires', { name: 'Mine', color: 'white' });
    expect(await refusal(build())).toBe('422 too_few_games');
    const [reviewed] = await importOwn(me, 'white', [
      ...times(3, '1. e4 e6 2. Qh5 Nf6 1-0'),
      ...times(9, '1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0'),
      ...times(2, '1. e4 e5 2. f4 1-0'),
      ...times(6, '1. e4 c5 2. b4 0-1'),
      '1. e4 h6 2. d4 1-0',
      '1. a3 1-0',
    ]);
    await site.sql(`
      INSERT INTO reviews VALUES (${reviewed}, 'quick', '', 0, '{}', '{}', '{}', '{}');
      INSERT INTO review_moves SELECT ${reviewed}, ply, ply % 2, 'opening', 'good', CASE ply WHEN 2 THEN 12 ELSE 0 END,
        50, false, '', '' FROM generate_series(0, 3) ply`);
    const { id } = await build();
    const { text } = await me.request('GET', `/studies/${id}/pgn`);
    expect(text.split('\n\n')[1].replace(/\s+/g, ' ').replaceAll('{ ', '{').replaceAll(' }', '}')).toBe(
      '1. e4 e5 (1... c5 2. b4 {[%csl Rb4] +0 =0 -6}) (1... e6 2. Qh5 $2 {[%csl Rh5] +3 =0 -0}) 2. Nf3 Nc6 3. Bb5 *',
    );
    expect((await me.get(`/studies/${id}/gaps`)).costly).toMatchObject([
      { line: { sans: ['e4', 'c5', 'b4'] }, losses: 6, review: null },
      { line: { sans: ['e4', 'e6', 'Qh5'] }, review: { game: reviewed, ply: 2, loss: 12 } },
    ]);
  });

  // The start is one that no other test's collection reaches.
  test('gaps are ranked by my games and the collections, and leave a share covered', async () => {
    const me = await site.user();
    const id = await repertoireOf(me, 'white', '1. Na3 e5 2. h4 d5 3. Rh2');
    await importOwn(me, 'white', [
      ...times(12, '1. Na3 e5 2. h4 d5 3. Rh2 a6 1-0'),
      ...times(4, '1. Na3 e5 2. h4 Nf6 1-0'),
      ...times(8, '1. Na3 c5 1-0'),
    ]);
    async function gaps() {
      const { covered, ...lists } = await me.get(`/studies/${id}/gaps`);
      const brief = (list) => list.map(({ line, share }) => `${line.sans.at(-1)} ${Math.round(100 * share)}`);
      return { covered, gaps: brief(lists.gaps), ends: brief(lists.ends) };
    }
    expect(await gaps()).toEqual({ covered: 0.5, gaps: ['c5 33', 'Nf6 17'], ends: ['a6 50'] });

    const pgn = [1, 2, 3, 4, 5, 6].map((round) => pgnOf('1. Na3 g6 1-0', { Round: round })).join('');
    await scratchFolder(async (folder) => {
      writeFileSync(`${folder}/games.pgn`, pgn);
      await site.cli(['import', `${folder}/games.pgn`, '--collection', `Rim ${me.id}`], { check: true });
    });
    expect(await gaps()).toEqual({ covered: 0.4, gaps: ['c5 27', 'g6 20', 'Nf6 13'], ends: ['a6 40'] });
  });
});

describe('drills', () => {
  test('lines are asked one by one until nothing is new, and come back on the schedule', async () => {
    const me = await site.guest();
    const id = await repertoireOf(me, 'white', RUY);
    const drills = driller(me, id);
    expect(await drills.next()).toMatchObject({ plies: [], new: true });
    expect((await drills.play('', 'e2e4')).reply_ply.san).toBe('e5');
    expect((await drills.play('e2e4 e7e5', 'd2d4')).verdict).toBe('wrong');
    await drills.play('e2e4 e7e5', 'f2f4');
    expect((await drills.play('e2e4 e7e5', 'g1f3')).reply_ply.san).toBe('Nc6');
    expect(await drills.send('hint', 'e2e4 e7e5 g1f3 b8c6')).toEqual({ square: 'f1' });
    expect((await drills.play('e2e4 e7e5 g1f3 b8c6', 'f1b5', { hinted: true })).verdict).toBe('solved');
    expect(await drills.cards()).toEqual([2880, 10, 1440].map((minutes) => ({ round: 1, minutes })));

    expect(leadOf(await drills.next())).toBe('e4 c5');
    expect((await drills.send('solution', 'e2e4 c7c5')).plies).toMatchObject([{ san: 'Nf3' }]);
    expect(await drills.next()).toBeNull();
    expect(leadOf(await drills.next({ early: true }))).toBe('');

    await site.sql(`UPDATE repertoire_cards SET due_at = now() WHERE study_id = ${id} AND failed`);
    expect((await me.get('/repertoires')).repertoires[0].due).toBe(2);
    const first = await drills.next();
    expect(leadOf(first)).toBe('e4 e5');
    expect(leadOf(await drills.next({ after: first.place }))).toBe('e4 c5');
    expect(leadOf(await drills.next({ moves: uci('e2e4 c7c5') }))).toBe('e4 c5');
  });

  test('either of my two moves is right, both are drilled, and a warning is neither', async () => {
    const me = await site.guest();
    const drills = driller(
      me,
      await repertoireOf(me, 'black', '1. e4 e5 (1... c5 2. Nf3 d6) (1... f5? 2. exf5 e6) 2. Nf3 Nc6'),
    );
    expect((await drills.counts()).new).toBe(3);
    expect((await drills.play('e2e4', 'c7c5')).reply_ply.san).toBe('Nf3');
    await drills.play('e2e4 c7c5 g1f3', 'd7d6');
    expect(leadOf(await drills.next())).toBe('e4 e5 Nf3');
    expect((await drills.play('e2e4', 'f7f5')).verdict).toBe('wrong');
    expect(await refusal(drills.play('e2e4', 'e7e4'))).toMatch(/^422 move_/);
    expect(await refusal(drills.play('', 'e2e4'))).toBe('422 nothing_to_drill');
    expect(await refusal(drills.play('d2d4', 'd7d5'))).toBe('422 not_in_repertoire');
    expect(await refusal(drills.send('next', '', { variant: 'line' }))).toBe('422 not_in_repertoire');
  });

  test('a paused branch is left out, but for what another way reaches', async () => {
    const me = await site.guest();
    const fromThere =
      '[FEN "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2"]\n\n2. c4 c6 3. Nf3';
    const id = await repertoireOf(me, 'white', '1. d4 d5 (1... e6 2. c4 d5 3. Nc3) 2. c4 e6', fromThere);
    const drills = driller(me, id);
    expect((await drills.counts()).new).toBe(5);
    await drills.pause('d2d4 d7d5');
    expect((await drills.counts()).new).toBe(3);
    expect((await drills.play('', 'd2d4')).reply_ply.san).toBe('e6');
    await drills.pause('d2d4 d7d5', false);
    expect(await drills.counts()).toEqual({ due: 0, new: 4, learnt: 1 });
  });

  test('a lapse in a game is due at once, and what is learnt survives an edit', async () => {
    const me = await site.guest();
    const id = await repertoireOf(me, 'white', RUY);
    const drills = driller(me, id);
    await drills.play('', 'e2e4');
    await drills.play('e2e4 e7e5', 'g1f3');
    await me.post(`/studies/${id}/repertoire/lines`, { moves: uci('e2e4 e7e6 d2d4') });
    await drills.send('lapses', 'e2e4 e7e5');
    expect(await drills.counts()).toEqual({ due: 1, new: 3, learnt: 1 });
    expect(leadOf(await drills.next())).toBe('e4 e5');
  });
});

test('in sparring the bot plays the lines that are not paused, then plays on, even without the study', async () => {
  const me = await site.guest();
  const id = await repertoireOf(me, 'black', '1. Nh3 (1. e4 e5) (1. d4 d5) a6 2. Rg1 b6 3. Rh1');
  for (const first of ['e2e4', 'd2d4']) await driller(me, id).pause(first);
  let game = await me.post(`/studies/${id}/repertoire/sparring`, { bot: 'jay' });
  expect(game).toMatchObject({ rated: false, origin: { kind: 'repertoire', id } });
  for (const [turn, reply] of uci('a7a6 b7b6 c7c6').entries())
    await move(me, await gameAtPly(me, game, 2 * turn + 1), reply);
  game = await gameAtPly(me, game, 7);
  expect(game.moves.slice(0, 6)).toEqual(uci('g1h3 a7a6 h1g1 b7b6 g1h1 c7c6'));
  await me.delete(`/studies/${id}`);
  await gameAtPly(me, await move(me, game), 9);
});
