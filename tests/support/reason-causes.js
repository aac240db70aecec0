// The claims of the reasons that win no material. `board` stands after the key move, and `before` ahead of it;
// `side` profits, and `own` says that the key move is the error itself.
import { Chess } from 'chess.js';
import { expect } from 'vitest';
import {
  attacks,
  distance,
  exchangeGain,
  file,
  lead,
  LETTERS,
  menOf,
  other,
  piecesStandThere,
  play,
  profitOf,
  rank,
  rankFor,
  safeMoves,
  squaresOf,
  threatensMate,
  threeInLine,
  withTurn,
  WORTH,
} from './reason-board.js';

const CENTRE = ['d4', 'e4', 'd5', 'e5'];
const holds = (truth) => expect(truth).toBe(true);
const kingOf = (board, color) => squaresOf(board, color, 'k')[0];
const atHome = (board, color) =>
  squaresOf(board, color, 'nb').filter((at) => rankFor(color, at) === 0).length;
const mayCastle = (board, color) => Object.values(board.getCastlingRights(color)).includes(true);
const isEnding = (board) => ['w', 'b'].every((color) => menOf(board, color, 'nbrq').length <= 2);
const isPawnEnding = (board) => ['w', 'b'].every((color) => menOf(board, color, 'nbrq').length === 0);
const pawnsAcross = (board, color, square, files) =>
  squaresOf(board, color, 'p').filter((at) => files.includes(Math.abs(file(at) - file(square))));
const enemyPawnsAhead = (board, color, square, files) =>
  pawnsAcross(board, other(color), square, files).filter((at) => rankFor(color, at) > rankFor(color, square));
const isIsolated = (board, color, pawn) => pawnsAcross(board, color, pawn, [1]).length === 0;
const isDoubled = (board, color, pawn) => pawnsAcross(board, color, pawn, [0]).length > 1;
const flaws = (board, color) =>
  squaresOf(board, color, 'p').filter((at) => isIsolated(board, color, at) || isDoubled(board, color, at))
    .length;
const reach = (fen, square) => withTurn(fen, new Chess(fen).get(square).color).moves({ square }).length;

function cover(board, color) {
  const king = kingOf(board, color);
  const ahead = (pawn) => rankFor(color, pawn) - rankFor(color, king);
  return pawnsAcross(board, color, king, [0, 1]).filter((pawn) => ahead(pawn) === 1 || ahead(pawn) === 2);
}

/** The key move is by `side`, with one of `types`, onto the reason's square. */
function lands({ key, side, reason }, types) {
  expect([key.color, key.to]).toEqual([side, reason.squares[0]]);
  expect(types).toContain(key.piece);
}

function rookMeetsPawn(facts) {
  const { board, key, reason } = facts;
  const pawn = reason.squares[1];
  const { type, color } = board.get(pawn);
  lands(facts, 'r');
  expect([type, pawn[0], enemyPawnsAhead(board, color, pawn, [0, 1])]).toEqual(['p', key.to[0], []]);
  expect(rankFor(color, key.to) < rankFor(color, pawn)).toBe(reason.detail === 'behind');
}

const TRADES = {
  ending: ({ board }) => isPawnEnding(board),
  tension: ({ reason }) => reason.pieces.join() === 'pawn,pawn',
  attack: ({ reason }) => reason.pieces[0] === 'queen',
  ahead: ({ key, side }) => lead(key.after, side) > 0,
  bishops: ({ board, foe, reason }) =>
    reason.pieces.join() === 'bishop,knight' && menOf(board, foe, 'b').length === 1,
  helps: ({ key, side }) =>
    key.color === side &&
    (rankFor(side, key.from) === 0 || reach(key.after, key.to) > reach(key.before, key.from)),
  offside: ({ key, foe }) => key.color === foe && key.piece === 'n' && 'ah'.includes(key.to[0]),
  mends: ({ key, side, before, board }) => key.piece === 'p' && flaws(board, side) <= flaws(before, side),
  active({ moves, reason, foe }) {
    const first = moves[reason.at - 1];
    return rankFor(foe, first.color === foe ? first.from : first.to) >= 3;
  },
};

export const CAUSES = {
  attack({ board, key, reason, side, foe, moves }) {
    expect([key.color, reason.squares[0]]).toEqual([side, kingOf(board, foe)]);
    if (reason.detail === 'mate') return holds(threatensMate(key.after, side, reason.threat.uci));
    if (reason.detail === 'storm') {
      const apart = (square) => Math.abs(file(square) - file(reason.squares[0]));
      return holds(key.piece === 'p' && apart(key.to) <= 2 && apart(kingOf(board, side)) >= 4);
    }
    const near = board
      .board()
      .flatMap((row, y) => row.map((_, x) => `${'abcdefgh'[x]}${8 - y}`))
      .filter((square) => distance(square, reason.squares[0]) <= 1);
    const attackers = new Set(near.flatMap((square) => board.attackers(square, side)));
    const next = moves[reason.at + 2];
    holds(board.inCheck());
    holds(
      attackers.size > 1 ||
        /[+#]/.test(next.san) ||
        withTurn(next.after, side)
          .moves()
          .some((san) => /[+#]/.test(san)),
    );
  },
  open_king({ board, before, key, moves, reason, foe, own }) {
    expect(reason.squares[0]).toBe(kingOf(board, foe));
    const files = (position) => new Set(cover(position, foe).map(file)).size;
    if (!own) return holds(files(board) < files(new Chess(moves[reason.at - (key.color === foe)].before)));
    expect(key.piece).toBe('p');
    const checked = moves.some((move) => move.color !== foe && move.san.includes('+'));
    holds(cover(before, foe).includes(key.from) || key.from[0] === 'f' || (key.from[0] === 'g' && checked));
  },
  stuck_king({ board, before, key, foe }) {
    expect([key.color, key.piece, key.san.startsWith('O')]).toEqual([foe, 'k', false]);
    expect([mayCastle(before, foe), mayCastle(board, foe)]).toEqual([true, false]);
  },
  castling: ({ key, played }) => holds(key.san.startsWith('O-O') && !played.startsWith('O-O')),
  tempo(facts) {
    const { board, before, key, moves, reason, side, foe, own } = facts;
    if (own) {
      holds(atHome(before, foe) >= 2 && !key.captured);
      return holds(
        reason.detail === 'queen' ? key.piece === 'q' : key.piece === 'p' && 'ah'.includes(key.to[0]),
      );
    }
    lands(facts, 'pnbrqk');
    holds(attacks(board, ...reason.squares));
    expect(moves[reason.at + 1].from).toBe(reason.squares[1]);
    expect(atHome(board, side) < atHome(before, side)).toBe(
      reason.detail === 'developing' ||
        (before.moveNumber() > 20 && atHome(board, side) < atHome(before, side)),
    );
  },
  development(facts) {
    const { before, board, side, played } = facts;
    lands(facts, 'nb');
    expect(atHome(board, side)).toBe(atHome(before, side) - 1);
    before.move(played);
    holds(atHome(before, side) > atHome(board, side));
  },
  break(facts) {
    lands(facts, 'p');
    if (facts.reason.detail === 'king')
      return holds(facts.key.captured === 'p' && 'de'.includes(kingOf(facts.board, facts.foe)[0]));
    if (facts.reason.detail === 'open')
      return holds(facts.key.captured === 'p' && facts.played[0] === facts.key.from[0]);
    piecesStandThere(facts, (index) => (index === 0 ? facts.side : facts.foe));
    holds(facts.reason.pieces[1] === 'pawn' && attacks(facts.board, ...facts.reason.squares));
  },
  centre(facts) {
    const { key, own } = facts;
    if (own) return holds(key.piece === 'p' && CENTRE.includes(key.from) && Boolean(key.captured));
    lands(facts, 'p');
    expect(CENTRE).toContain(key.to);
  },
  outpost(facts) {
    const { board, key, side, moves, reason } = facts;
    lands(facts, 'nb');
    holds(rankFor(side, key.to) >= 4);
    expect(enemyPawnsAhead(board, side, key.to, [1])).toEqual([]);
    if (reason.detail === 'made')
      expect(enemyPawnsAhead(new Chess(moves[0].before), side, key.to, [1])).toContain(moves[0].from);
  },
  weak_pawn(facts) {
    const { board, foe, reason, moves } = facts;
    const [pawn] = reason.squares;
    piecesStandThere(facts, () => foe);
    if (reason.detail !== 'doubled') holds(isIsolated(board, foe, pawn));
    if (reason.detail !== 'isolated') holds(isDoubled(board, foe, pawn));
    expect(squaresOf(new Chess(moves[0].before), foe, 'p')).not.toEqual(squaresOf(board, foe, 'p'));
  },
  file(facts) {
    const { board, key } = facts;
    lands(facts, 'r');
    expect(['w', 'b'].flatMap((color) => pawnsAcross(board, color, key.to, [0]))).toEqual([]);
    expect(key.from[0]).not.toBe(key.to[0]);
  },
  seventh(facts) {
    lands(facts, 'r');
    expect(rankFor(facts.side, facts.key.to)).toBe(6);
    expect(rankFor(facts.side, facts.key.from)).not.toBe(6);
  },
  shut_in(facts) {
    const { key, foe, reason } = facts;
    const [square] = reason.squares;
    piecesStandThere(facts, () => foe);
    if (reason.detail === 'home') return holds(key.to === square && rankFor(foe, square) === 0);
    if (reason.detail === 'passive')
      return holds(key.to === square && (rankFor(foe, square) <= 1 || 'ah'.includes(square[0])));
    expect(safeMoves(key.after, square).length).toBeLessThanOrEqual(1);
  },
  bind(facts) {
    lands(facts, 'brq');
    expect(threeInLine(facts)).toBeLessThan(0);
  },
  activity(facts) {
    const { board, key, reason } = facts;
    lands(facts, 'nbrq');
    const targets = reason.squares.slice(1);
    if (reason.detail !== 'attacking')
      return holds(reach(key.after, key.to) > safeMoves(key.before, key.from).length);
    holds(targets.length > 1 && targets.every((target) => attacks(board, key.to, target)));
  },
  initiative({ key, side, reason }) {
    const threat = play(withTurn(key.after, side), reason.threat.uci);
    expect(threat.san).toBe(reason.threat.san);
    const board = new Chess(threat.after);
    const hits = () => squaresOf(board, other(side)).some((square) => attacks(board, threat.to, square));
    holds(
      Boolean(threat.captured || threat.promotion) ||
        board.inCheck() ||
        hits() ||
        threatensSome(threat, side),
    );
  },
  prevention({ key, foe, reason, played }) {
    const allowed = new Chess(key.before);
    allowed.move(played);
    const reply = play(allowed, reason.threat.uci);
    expect(reply.color).toBe(foe);
    const again = new Chess(key.after).moves({ verbose: true }).find((move) => move.lan === reply.lan);
    holds(!again || profitOf(again) < profitOf(reply));
  },
  order({ moves, played }) {
    expect(new Chess(moves[0].before).move(played).lan).toBe(moves[2].lan);
    expect(moves[0].san).toMatch(/[x+]/);
  },
  trade(facts) {
    const { key, moves, reason, side } = facts;
    const pair = [moves[reason.at - 1], key].sort((move) => (move.color === side ? -1 : 1));
    expect(pair.map((move) => [move.to, move.captured])).toEqual(
      reason.pieces.map((piece) => [reason.squares[0], LETTERS[piece]]),
    );
    expect(WORTH[pair[0].captured]).toBe(WORTH[pair[1].captured]);
    holds(TRADES[reason.detail](facts));
  },
  passed_pawn(facts) {
    const { board, before, key, side, reason } = facts;
    if (['behind', 'stopped'].includes(reason.detail)) return rookMeetsPawn(facts);
    lands(facts, 'p');
    expect(enemyPawnsAhead(board, side, key.to, [0, 1])).toEqual([]);
    expect(enemyPawnsAhead(before, side, key.from, [0, 1]).length > 0).toBe(reason.detail === 'new');
  },
  opposition(facts) {
    const { board, moves, reason } = facts;
    const [own, theirs] = reason.squares;
    lands(facts, 'k');
    holds(isPawnEnding(board) && distance(own, theirs) === 2);
    holds(file(own) === file(theirs) || rank(own) === rank(theirs));
    expect(moves[reason.at + 1].from).toBe(theirs);
  },
  active_king(facts) {
    const { board, key, side } = facts;
    lands(facts, 'k');
    const offCentre = (square) => Math.abs(file(square) - 3.5) + Math.abs(rank(square) - 3.5);
    holds(isEnding(board));
    holds(offCentre(key.to) < offCentre(key.from) || rankFor(side, key.to) > rankFor(side, key.from));
  },
  perpetual({ moves, reason, side }) {
    for (const back of [0, 2, 4])
      expect(moves[reason.at - back]).toMatchObject({ color: side, san: expect.stringContaining('+') });
  },
  draw({ board, scores }) {
    holds(isEnding(board) && scores.before >= 200 && Math.abs(scores.after) <= 30);
  },
};

/** A quiet move may still threaten mate, or a capture that wins. */
function threatensSome(move, side) {
  const board = withTurn(move.after, side);
  return board
    .moves({ verbose: true })
    .some((next) => /[+#]/.test(next.san) || exchangeGain(board, next.to) > 0);
}
