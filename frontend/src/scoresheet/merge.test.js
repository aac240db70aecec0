import { expect, test } from 'vitest';
import { mergeGame } from './merge';

/** A game as the server sends it, with its last `sent` plies. */
function news(version, text, sent = Infinity) {
  const moves = text.split(' ');
  const from = Math.max(0, moves.length - sent);
  return {
    version,
    moves,
    ply_count: moves.length,
    plies_from: from,
    plies: moves.slice(from).map((uci) => ({ uci })),
  };
}
const line = (game) => game.plies.map(({ uci }) => uci).join(' ');
const known = mergeGame(undefined, news(5, 'e2e4 e7e5'), 100);

test('a push adds its ply, and starts the turn on this screen', () => {
  const merged = mergeGame(known, news(6, 'e2e4 e7e5 g1f3', 1), 200);
  expect(line(merged)).toBe('e2e4 e7e5 g1f3');
  expect([known.turnShownAt, merged.turnShownAt]).toEqual([undefined, 200]);
});

test('a late or repeated push changes nothing, not even the clocks', () => {
  expect(mergeGame(known, news(4, 'e2e4'), 200)).toBe(known);
  expect(mergeGame(known, news(5, 'e2e4 e7e5', 1), 200)).toBe(known);
});

test('a fetch of the same version corrects the clocks', () => {
  expect(mergeGame(known, news(5, 'e2e4 e7e5'), 200).receivedAt).toBe(200);
});

test('a takeback shortens the game', () => {
  expect(line(mergeGame(known, news(6, 'e2e4', 1), 200))).toBe('e2e4');
});

test('a gap, or a takeback that was missed, calls for a fetch', () => {
  expect(mergeGame(undefined, news(5, 'e2e4 e7e5', 1), 200)).toBeUndefined();
  expect(mergeGame(known, news(7, 'e2e4 e7e5 g1f3 b8c6', 1), 200)).toBeUndefined();
  expect(mergeGame(known, news(8, 'e2e4 c7c5 g1f3', 1), 200)).toBeUndefined();
});
