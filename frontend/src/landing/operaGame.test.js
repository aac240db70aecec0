import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { OPERA_GAME } from './operaGame';

test('the replayed game is legal, shows the right positions and ends in mate', () => {
  const chess = new Chess();
  for (const { san, uci, fen, check } of OPERA_GAME) {
    expect(chess.move(san).lan).toBe(uci);
    expect(chess.fen().startsWith(fen)).toBe(true);
    expect(check !== null).toBe(chess.inCheck());
  }
  expect(chess.isCheckmate()).toBe(true);
});
