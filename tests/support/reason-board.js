// What the judges of reasons see on a chess.js board.
import { Chess } from 'chess.js';
import { expect } from 'vitest';

export const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 100 };
export const LETTERS = { pawn: 'p', knight: 'n', bishop: 'b', rook: 'r', queen: 'q', king: 'k' };

export const other = (color) => (color === 'w' ? 'b' : 'w');
export const file = (square) => square.charCodeAt(0) - 97;
export const rank = (square) => Number(square[1]) - 1;
/** From 0, the colour's back rank, to 7. */
export const rankFor = (color, square) => (color === 'w' ? rank(square) : 7 - rank(square));
export const distance = (a, b) => Math.max(Math.abs(file(a) - file(b)), Math.abs(rank(a) - rank(b)));

export const menOf = (board, color, types = 'pnbrqk') =>
  board
    .board()
    .flat()
    .filter((man) => man?.color === color && types.includes(man.type));
export const squaresOf = (board, color, types) => menOf(board, color, types).map((man) => man.square);

export function lead(fen, color) {
  const worth = (side) => menOf(new Chess(fen), side).reduce((sum, man) => sum + WORTH[man.type], 0);
  return worth(color) - worth(other(color));
}

/** The squares strictly between two on one line. */
export function between(a, b) {
  const [files, ranks] = [file(b) - file(a), rank(b) - rank(a)];
  expect(files === 0 || ranks === 0 || Math.abs(files) === Math.abs(ranks)).toBe(true);
  return Array.from({ length: distance(a, b) - 1 }, (_, step) => {
    const [x, y] = [file(a) + Math.sign(files) * (step + 1), rank(a) + Math.sign(ranks) * (step + 1)];
    return `${'abcdefgh'[x]}${y + 1}`;
  });
}

export const attacks = (board, from, to) => board.attackers(to, board.get(from).color).includes(from);
export const play = (board, uci) =>
  board.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });

/** The position with `color` to move, as after a pass. */
export function withTurn(fen, color) {
  const [men, turn, castling, passant, ...clocks] = fen.split(' ');
  return new Chess([men, color, castling, turn === color ? passant : '-', ...clocks].join(' '));
}

/** What the side to move wins by the best run of captures on `square`. */
export function exchangeGain(board, square) {
  const captures = board
    .attackers(square, board.turn())
    .flatMap((from) => board.moves({ square: from, verbose: true }))
    .filter((move) => move.to === square && move.captured);
  const cheapest = captures.sort((a, b) => WORTH[a.piece] - WORTH[b.piece])[0];
  return cheapest ? Math.max(0, profitOf(cheapest)) : 0;
}

/** What a move takes, less what is then won back on its square. */
export const profitOf = (move) => (WORTH[move.captured] ?? 0) - exchangeGain(new Chess(move.after), move.to);

/** The moves of the piece on `square` that do not lose material there. */
export const safeMoves = (fen, square) =>
  withTurn(fen, new Chess(fen).get(square).color)
    .moves({ square, verbose: true })
    .filter((move) => profitOf(move) >= 0);

/** Whether `side`, were it to move, would mate at once or in two by beginning with `uci`. */
export function threatensMate(fen, side, uci) {
  const board = withTurn(fen, side);
  play(board, uci);
  const mates = (reply) => new Chess(reply.after).moves().some((san) => san.endsWith('#'));
  return board.inCheck() && board.moves({ verbose: true }).every(mates);
}

export function piecesStandThere({ board, reason }, colors) {
  reason.squares.forEach((square, index) =>
    expect(board.get(square)).toEqual({ type: LETTERS[reason.pieces[index]], color: colors(index) }),
  );
}

/** Checks an attacker and two enemies behind each other, and gives how much more the front one is worth. */
export function threeInLine(facts) {
  const { board, side, reason } = facts;
  const [attacker, front, behind] = reason.squares;
  piecesStandThere(facts, (index) => (index === 0 ? side : other(side)));
  expect('brq').toContain(board.get(attacker).type);
  expect(attacks(board, attacker, front)).toBe(true);
  expect(between(attacker, behind).filter((square) => board.get(square))).toEqual([front]);
  return WORTH[board.get(front).type] - WORTH[board.get(behind).type];
}
