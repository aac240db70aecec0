import { describe, expect, test } from 'vitest';
import { addEnglish } from '../i18n';
import { costliestHabit, rankedMoments } from './lessons';
import strings from './locales/en.json';
import { mySummary } from './mySummary';
import { reasonText } from './reasonText';

addEnglish('reviews', strings);

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const plain = (text) => text.replace(/[\u2066-\u2069]/g, '');
const reason = (code, sans, rest) => {
  const san = sans.split(' ');
  return { code, san, line: san.map(() => 'c6d4'), at: 1, squares: ['d4'], pieces: ['pawn'], ...rest };
};
const text = (...parts) => plain(reasonText(reason(...parts), START));

describe('a reason', () => {
  test('quotes every move up to its point', () => {
    const fork = { motif: 'fork', at: 3, squares: ['d2', 'h2', 'b2'], pieces: ['rook', 'king', 'pawn'] };
    expect(text('allows_fork', 'Kh2 Bxf3 gxf3 Rd2+ Kg1 Rxb2', { ...fork, material: 1, won: ['pawn'] })).toBe(
      'This allows 1…Bxf3 2.gxf3 Rd2+, which forks the king and the pawn on b2, winning a pawn.',
    );
  });

  test.each([
    [['rook'], ['knight'], 'the exchange'],
    [['queen'], ['bishop', 'pawn', 'pawn'], 'the queen for a bishop and 2 pawns'],
  ])('names %j for %j as men, not points', (won, given, words) => {
    const gain = { motif: 'material', material: 2, won, given };
    expect(text('loses_material', 'a3 Qxa3', gain)).toBe(`This loses ${words} after 1…Qxa3.`);
  });

  test('says what was threatened, what was guarded, and what is no news', () => {
    const hung = { motif: 'free_piece', material: 1, won: ['pawn'] };
    expect(text('ignores_threat', 'a3 Nxd4', { ...hung, slip: 'threat' })).toBe(
      'This does not meet the threat of 1…Nxd4, which wins the pawn on d4.',
    );
    expect(text('moves_defender', 'Bh6 Nxd4', { ...hung, slip: 'defender', moved: 'bishop' })).toBe(
      'This takes the bishop away from guarding d4, so 1…Nxd4 wins the pawn on d4.',
    );
    expect(text('ignores_threat', 'a3 Nxd4', { ...hung, slip: 'threat', again: true })).toBe(
      'This still leaves the pawn on d4 hanging to 1…Nxd4.',
    );
  });

  test('does not say that a guarded man hangs', () => {
    expect(text('hangs_piece', 'a3 Nxd4', { motif: 'free_piece', material: 1, detail: 'guarded' })).toBe(
      'This allows 1…Nxd4, which takes the pawn on d4, and taking back does not help.',
    );
  });

  test('of the first edition, as a drill may keep it, still reads', () => {
    expect(text('hangs_piece', 'a3 Nxd4', { material: 1 })).toBe('This hangs the pawn on d4 to 1…Nxd4.');
    expect(text('misses_material', 'Qxd4', { at: 0, material: 1 })).toBe(
      'This misses 1.Qxd4, which wins material.',
    );
    expect(text('better_line', 'h4', { at: 0 })).toBe('Better was 1.h4.');
  });
});

/** White's win chance after each ply. A move's label follows from what it lost. */
function reviewOf(chances, extras = {}) {
  const moves = chances.map((win, ply) => {
    const loss = Math.max(0, ((chances[ply - 1] ?? 50) - win) * (ply % 2 ? -1 : 1));
    const label = loss >= 20 ? 'blunder' : loss >= 10 ? 'mistake' : loss >= 5 ? 'inaccuracy' : 'sound';
    const color = ply % 2 ? 'black' : 'white';
    return { san: `m${ply}`, color, label, loss, score: { win }, reasons: [], ...extras[ply] };
  });
  return { moves, start: { win: 50 }, accuracy: { white: 70, black: 80 }, phases: [] };
}
const told = (review, outcome) =>
  plain(mySummary({ review, outcome, startFen: START, me: 'white', opponent: 'Heron' }).join(' '));
const caused = (code, rest) => ({ reasons: [{ code, ...rest }] });

describe('my summary', () => {
  test('of a win speaks of my own errors and finds too', () => {
    const extras = { 0: caused('hangs_piece'), 4: { label: 'best', rare: true } };
    expect(told(reviewOf([30, 30, 30, 90, 90], extras), 'won')).toBe(
      'You won, playing with 70% accuracy against 80% for Heron. The game turned your way when Heron played 2…m3. ' +
        'Your costliest move was 1.m0, which took your win chance from 50% to 30%. ' +
        'What cost you most was leaving pieces or pawns where they could be taken. ' +
        'You did well to find 3.m4, which few players of your rating would.',
    );
  });

  test('names the error that decided a loss, and not a greater one that was made good', () => {
    expect(told(reviewOf([10, 50, 50, 50, 25, 25]), 'lost')).toContain('The game turned on your 3.m4');
  });

  test('says where a game slid that no single mistake lost', () => {
    const slow = reviewOf([50, 50, 44, 44, 38, 38, 31, 31, 24, 24, 12, 12]);
    expect(told(slow, 'lost')).toContain(
      'No single move lost it. The game slid away between moves 3 and 5, as your win chance went from 44% to 24%.',
    );
  });

  test('does not blame the moves for a loss on time', () => {
    expect(told(reviewOf([50, 60, 60]), 'lost')).toContain('You were not lost on the board');
  });
});

test('the costliest habit is the one that lost most, and not the commonest', () => {
  const extras = {
    0: caused('misses_file'),
    2: caused('misses_file'),
    4: caused('ignores_threat', { slip: 'threat' }),
  };
  expect(costliestHabit(reviewOf([44, 44, 38, 38, 10], extras).moves)).toMatchObject({
    habit: 'threats',
    count: 1,
  });
});

test('my moments come first, and a move that only an engine sees comes after one that I could have found', () => {
  const extras = { 0: { peers: { find: 0.01 } }, 1: { peers: { find: 0.9 } }, 2: { peers: { find: 0.6 } } };
  expect(rankedMoments(reviewOf([10, 60, 48], extras).moves, 'white')).toEqual([3, 1, 2]);
});
