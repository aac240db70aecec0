// An independent judge of reasons: replays a reason's line with chess.js and checks what its code claims.
import { Chess } from 'chess.js';
import { expect } from 'vitest';

const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 100 };
const LETTERS = { pawn: 'p', knight: 'n', bishop: 'b', rook: 'r', queen: 'q', king: 'k' };
const OWN_LINE = /^(misses_|finds_|better_line|sacrifice|holds)/;
const STARTS_ELSEWHERE = /^(misses_|avoids_|better_line)/;

const other = (color) => (color === 'w' ? 'b' : 'w');
const file = (square) => square.charCodeAt(0) - 97;
const rank = (square) => Number(square[1]) - 1;

function lead(fen, color) {
  const pieces = new Chess(fen).board().flat().filter(Boolean);
  return pieces.reduce((sum, piece) => sum + WORTH[piece.type] * (piece.color === color ? 1 : -1), 0);
}

/** The squares strictly between two on one line. */
function between(a, b) {
  const [files, ranks] = [file(b) - file(a), rank(b) - rank(a)];
  expect(files === 0 || ranks === 0 || Math.abs(files) === Math.abs(ranks)).toBe(true);
  return Array.from({ length: Math.max(Math.abs(files), Math.abs(ranks)) - 1 }, (_, step) => {
    const [x, y] = [file(a) + Math.sign(files) * (step + 1), rank(a) + Math.sign(ranks) * (step + 1)];
    return `${'abcdefgh'[x]}${y + 1}`;
  });
}

const attacks = (board, from, to) => board.attackers(to, board.get(from).color).includes(from);
const takenLater = ({ moves, reason, side }) =>
  moves.slice(reason.at + 1).filter((move) => move.color === side && move.captured);

function piecesStandThere({ board, reason }, colors) {
  reason.squares.forEach((square, index) =>
    expect(board.get(square)).toEqual({ type: LETTERS[reason.pieces[index]], color: colors(index) }),
  );
}

function threeInLine(facts) {
  const { board, side, reason } = facts;
  const [attacker, front, behind] = reason.squares;
  piecesStandThere(facts, (index) => (index === 0 ? side : other(side)));
  expect('brq').toContain(board.get(attacker).type);
  expect(attacks(board, attacker, front)).toBe(true);
  expect(between(attacker, behind).filter((square) => board.get(square))).toEqual([front]);
  return WORTH[board.get(front).type] - WORTH[board.get(behind).type];
}

function mate(facts) {
  const { board, moves, reason, side } = facts;
  expect(reason.at).toBe(moves.length - 1);
  expect(board.isCheckmate()).toBe(true);
  expect(reason.mate_in).toBe(moves.filter((move) => move.color === side).length);
  piecesStandThere(facts, (index) => (index === 0 ? side : other(side)));
  expect(reason.pieces[1]).toBe('king');
  expect(attacks(board, ...reason.squares)).toBe(true);
}

function capture({ key, reason }) {
  expect([key.to, key.captured]).toEqual([reason.squares[0], LETTERS[reason.pieces[0]]]);
}

/** What the side nets from the unbroken run of captures on the reason's square. */
function runProfit({ moves, reason, side }) {
  const inRun = (index) => moves[index]?.captured && moves[index].to === reason.squares[0];
  let profit = 0;
  for (let index = inRun(reason.at - 1) ? reason.at - 1 : reason.at; inRun(index); index++) {
    profit += WORTH[moves[index].captured] * (moves[index].color === side ? 1 : -1);
  }
  return profit;
}

function plainCapture(facts) {
  capture(facts);
  expect(facts.moves.findIndex((move) => move.color === facts.side)).toBe(facts.reason.at);
  expect(runProfit(facts)).toBeGreaterThanOrEqual(Math.max(1, facts.reason.material - 1));
}

function plainLine({ moves, reason }) {
  expect(reason.squares[0]).toBe(moves[0].from);
}

const WINS_MATERIAL = {
  piece: plainCapture,
  free_piece: plainCapture,
  exchange(facts) {
    plainCapture(facts);
    expect(facts.moves.filter((move) => move.captured && move.to === facts.key.to).length).toBeGreaterThan(1);
  },
  material: capture,
  promotion({ key, reason }) {
    expect([key.to, key.promotion]).toEqual([reason.squares[0], LETTERS[reason.pieces[0]]]);
  },
  fork(facts) {
    const { board, key, reason, side } = facts;
    const [forker, ...targets] = reason.squares;
    piecesStandThere(facts, (index) => (index === 0 ? side : other(side)));
    expect(key.to).toBe(forker);
    expect(targets.length).toBeGreaterThan(1);
    expect(targets.every((target) => attacks(board, forker, target))).toBe(true);
    expect(takenLater(facts).some((move) => move.from === forker && targets.includes(move.to))).toBe(true);
  },
  skewer(facts) {
    const [attacker, front, behind] = facts.reason.squares;
    expect(threeInLine(facts)).toBeGreaterThanOrEqual(0);
    expect(facts.moves[facts.reason.at + 1].from).toBe(front);
    expect(takenLater(facts)[0]).toMatchObject({ from: attacker, to: behind });
  },
  pin(facts) {
    const { board, key, reason } = facts;
    expect(threeInLine(facts)).toBeLessThan(0);
    const cannotTakeBack = Boolean(key.captured) && attacks(board, reason.squares[1], key.to);
    expect(cannotTakeBack || takenLater(facts).some((move) => reason.squares.includes(move.to))).toBe(true);
  },
  discovered_attack(facts) {
    const { board, key, reason, side } = facts;
    const [slider, target, mover] = reason.squares;
    piecesStandThere(facts, (index) => (index === 1 ? other(side) : side));
    expect(key.to).toBe(mover);
    expect(between(slider, target)).toContain(key.from);
    expect(attacks(board, slider, target)).toBe(true);
    expect(attacks(new Chess(key.before), slider, target)).toBe(false);
  },
};

const OTHER_CLAIMS = {
  mate,
  back_rank_mate(facts) {
    mate(facts);
    const [checker, king] = facts.reason.squares;
    const [home, ahead] = facts.side === 'w' ? ['8', '7'] : ['1', '2'];
    expect([checker[1], king[1]]).toEqual([home, home]);
    for (const letter of [...'abcdefgh'].filter((name) => Math.abs(file(name) - file(king)) <= 1)) {
      expect(facts.board.get(letter + ahead)?.color).toBe(other(facts.side));
    }
  },
  stalemate: ({ moves }) => expect(new Chess(moves.at(-1).after).isStalemate()).toBe(true),
  sacrifice(facts) {
    capture(facts);
    expect(lead(facts.key.after, facts.side)).toBeLessThan(lead(facts.moves[0].before, facts.side));
  },
  line: plainLine,
  holds: plainLine,
  worse: plainLine,
};

/** Throws unless `reason`, given for the move `san` in the position `fen`, is borne out by its own line. */
export function confirmReason(fen, san, reason) {
  const chess = new Chess(fen);
  const side = OWN_LINE.test(reason.code) ? chess.turn() : other(chess.turn());
  const moves = reason.line.map((uci) =>
    chess.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] }),
  );
  expect(moves.map((move) => move.san)).toEqual(reason.san);
  expect(moves[0].san === san).toBe(!STARTS_ELSEWHERE.test(reason.code));

  const claim = reason.code.replace(/^[a-z]+_/, '');
  const key = moves[reason.at];
  const facts = { reason, moves, key, side, board: new Chess(key.after) };
  if (claim in WINS_MATERIAL) {
    expect(key.color).toBe(side);
    expect(reason.material).toBeGreaterThan(0);
    expect(lead(chess.fen(), side) - lead(fen, side)).toBe(reason.material);
  }
  (WINS_MATERIAL[claim] ?? OTHER_CLAIMS[claim])(facts);
}
