// An independent judge of reasons: replays a reason's line with chess.js and checks what its code claims.
import { Chess } from 'chess.js';
import { expect } from 'vitest';
import {
  attacks,
  between,
  exchangeGain,
  file,
  lead,
  LETTERS,
  other,
  piecesStandThere,
  play,
  profitOf,
  safeMoves,
  threatensMate,
  threeInLine,
  withTurn,
  WORTH,
} from './reason-board.js';
import { CAUSES } from './reason-causes.js';

const OWN_LINE = /^(misses_|finds_|better_line|sacrifice|holds)/;
const STARTS_ELSEWHERE = /^(misses_|avoids_|better_line)/;
const ERRORS = ['inaccuracy', 'mistake', 'blunder'];

const takenLater = ({ moves, reason, side }) =>
  moves.slice(reason.at + 1).filter((move) => move.color === side && move.captured);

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
  const first = inRun(reason.at - 1) ? reason.at - 1 : reason.at;
  let last = reason.at;
  while (inRun(last + 1)) last++;
  return lead(moves[last].after, side) - lead(moves[first].before, side);
}

function plainCapture(facts) {
  capture(facts);
  expect(facts.moves.findIndex((move) => move.color === facts.side)).toBe(facts.reason.at);
  expect(runProfit(facts)).toBeGreaterThanOrEqual(Math.max(1, facts.reason.material - 1));
}

const PURPOSES = {
  escapes({ key, board, side }, square) {
    expect(key.from).toBe(square);
    expect(withTurn(key.before, side).attackers(square, other(side))).not.toEqual([]);
    expect(exchangeGain(board, key.to)).toBe(0);
  },
  defends({ key, board, before }, square) {
    expect([attacks(before, key.from, square), attacks(board, key.to, square)]).toEqual([false, true]);
  },
  captures: ({ key, reason }, square) =>
    expect([key.to, key.captured]).toEqual([square, LETTERS[reason.pieces[2]]]),
  trades({ key, moves }, square) {
    expect([key.to, moves[1].to, WORTH[key.captured]]).toEqual([square, square, WORTH[key.piece]]);
  },
  prevents: CAUSES.prevention,
  threatens: CAUSES.initiative,
  castles: ({ key }) => expect(key.san).toMatch(/^O-O/),
  develops: ({ key }) => expect(key.piece + key.from[1]).toMatch(/^[nb][18]$/),
  attacks: ({ key, board }, square) => expect(attacks(board, key.to, square)).toBe(true),
};

function plainLine(facts) {
  const { moves, reason } = facts;
  expect(reason.squares[0]).toBe(moves[0].from);
  if (reason.purpose) PURPOSES[reason.purpose](facts, reason.squares[2]);
}

/** The defender guarded the prize two plies before it fell, and no longer does. */
function guardLost(facts) {
  const { before, key, moves, reason, foe } = facts;
  const [guard, prize] = reason.squares;
  const [blow, answer] = moves.slice(reason.at - 2, reason.at);
  const earlier = new Chess(blow.before);
  expect(earlier.get(guard)).toEqual({ type: LETTERS[reason.pieces[0]], color: foe });
  expect(attacks(earlier, guard, prize)).toBe(true);
  expect([key.to, key.captured]).toEqual([prize, LETTERS[reason.pieces[1]]]);
  expect(blow.to === guard || (answer.from === guard && !attacks(before, answer.to, prize))).toBe(true);
  return { blow, answer };
}

const WINS_MATERIAL = {
  free_piece(facts) {
    const { board, key, reason, moves, side } = facts;
    plainCapture(facts);
    const kept = lead(moves.at(-1).after, side) - lead(key.before, side);
    expect(kept).toBeGreaterThanOrEqual(runProfit(facts) - 1);
    if (reason.detail !== 'guarded') return;
    expect(exchangeGain(board, key.to)).toBeGreaterThan(0);
    expect(moves[reason.at + 1]?.to).not.toBe(key.to);
  },
  recapture(facts) {
    plainCapture(facts);
    expect(facts.previous).toMatchObject({ to: facts.key.to, captured: expect.any(String) });
  },
  removal: guardLost,
  overload(facts) {
    const { blow, answer } = guardLost(facts);
    expect([answer.from, answer.to]).toEqual([facts.reason.squares[0], blow.to]);
  },
  trap(facts) {
    const { board, key, reason, side, foe } = facts;
    piecesStandThere(facts, () => foe);
    expect(board.attackers(reason.squares[0], side)).not.toEqual([]);
    expect(safeMoves(key.after, reason.squares[0])).toEqual([]);
    expect(takenLater(facts).map((move) => move.captured)).toContain(LETTERS[reason.pieces[0]]);
  },
  mate_threat: ({ key, reason, side }) =>
    expect(threatensMate(key.after, side, reason.threat.uci)).toBe(true),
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
    const collects = (move) => move.to === forker || (move.from === forker && targets.includes(move.to));
    expect(takenLater(facts).some(collects)).toBe(true);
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
    expect(
      cannotTakeBack ||
        takenLater(facts).some(
          (move) => reason.squares.includes(move.to) || move.captured === LETTERS[reason.pieces[1]],
        ),
    ).toBe(true);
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
  ...CAUSES,
};

const SLIPS = {
  threat({ moves, side }) {
    const passed = withTurn(moves[0].before, side);
    expect(play(passed, moves[1].lan).to).not.toBe(moves[0].to);
  },
  defender({ moves: [move, reply], side }) {
    const guards = (fen, from) => attacks(new Chess(fen), from, reply.to);
    expect([guards(move.before, move.from), guards(move.after, move.to)]).toEqual([true, false]);
    const early = withTurn(move.before, side)
      .moves({ verbose: true })
      .find(({ lan }) => lan === reply.lan);
    expect(!early || profitOf(early) < profitOf(reply)).toBe(true);
  },
  opened: ({ moves: [move, reply] }) => expect(between(reply.from, reply.to)).toContain(move.from),
};

function replay(fen, { line, san }) {
  const chess = new Chess(fen);
  const moves = line.map((uci) => play(chess, uci));
  expect(moves.map((move) => move.san)).toEqual(san);
  return moves;
}

function confirmMaterial({ key, moves, reason, side }) {
  const worth = (pieces) => pieces.reduce((sum, piece) => sum + WORTH[LETTERS[piece]], 0);
  expect(key.color).toBe(side);
  expect(reason.material).toBeGreaterThan(0);
  expect(lead(moves.at(-1).after, side) - lead(moves[reason.since ?? 0].before, side)).toBe(reason.material);
  expect(worth(reason.won) - worth(reason.given)).toBe(reason.material);
}

function confirmReason(fen, reason, context) {
  const mover = fen.split(' ')[1];
  const side = OWN_LINE.test(reason.code) ? mover : other(mover);
  const moves = replay(fen, reason);
  expect(moves[0].san === context.played).toBe(!STARTS_ELSEWHERE.test(reason.code));
  if (/^(allows|misses)_/.test(reason.code)) expect(reason.code.slice(7)).toBe(reason.motif);
  if (reason.code === 'ignores_threat') expect(reason.slip).toBe('threat');
  if (reason.code === 'moves_defender') expect(reason.slip).toBe('defender');

  const key = moves[reason.at];
  const [before, board] = [new Chess(key.before), new Chess(key.after)];
  const own = reason.at === 0 && side !== mover;
  const facts = { ...context, reason, moves, key, side, foe: other(side), before, board, own };
  if (reason.motif in WINS_MATERIAL) confirmMaterial(facts);
  if (reason.slip) SLIPS[reason.slip](facts);
  (WINS_MATERIAL[reason.motif] ?? OTHER_CLAIMS[reason.motif])(facts);
}

/** Replays every reason of a review. Gives a line for each that the board does not bear out. */
export function unconfirmedReasons({ start, moves }, fen) {
  const chess = new Chess(fen);
  const failures = [];
  let previous;
  moves.forEach(({ san, color, label, reasons, refutation, score }, ply) => {
    const position = chess.fen();
    const forMover = ({ cp, mate }) => (color === 'white' ? 1 : -1) * (cp ?? 10_000 * mate);
    const scores = { before: forMover(moves[ply - 1]?.score ?? start), after: forMover(score) };
    const context = { played: san, previous, scores };
    previous = chess.move(san);
    const attempt = (name, check) => {
      try {
        check();
      } catch (error) {
        failures.push(
          `${position} ${san}: ${name}: ${error.stack.match(/reason-c\w+\.js:\d+/g)?.slice(0, 2)} ${error.message}`,
        );
      }
    };
    for (const reason of reasons)
      attempt(`${reason.code} ${reason.san.join(' ')}`, () => confirmReason(position, reason, context));
    if (!ERRORS.includes(label)) return;
    attempt('an error', () => {
      expect(reasons).not.toEqual([]);
      if (!chess.isGameOver()) expect(replay(position, refutation)[1].before).toBe(chess.fen());
    });
  });
  return failures;
}

/** How many errors of each weight there are, and how many of those have no cause. */
export function countCauses(reviews) {
  const errors = reviews.flatMap(({ moves }) => moves.filter(({ label }) => ERRORS.includes(label)));
  const count = (moves) => ({
    all: moves.length,
    bare: moves.filter(({ reasons }) => reasons[0].code === 'better_line').length,
  });
  return {
    slight: count(errors.filter(({ label }) => label === 'inaccuracy')),
    grave: count(errors.filter(({ label }) => label !== 'inaccuracy')),
    codes: new Set(errors.map(({ reasons }) => reasons[0].code)),
  };
}
