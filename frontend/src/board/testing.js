// For tests: chess.js stands in for the server, and a small page stands around the model.
import { Chess } from 'chess.js';
import { BoardModel } from './model/boardModel';
import { START_FEN } from './model/placement';

const letter = (role, color) => (color === 'w' ? role.toUpperCase() : role);

function asSent(move) {
  const after = new Chess(move.after);
  const rank = move.to[1];
  const becomes = move.promotion && letter(move.promotion, move.color);
  const changes = [{ piece: letter(move.piece, move.color), from: move.from, to: move.to, becomes }];
  if (move.captured) {
    const from = move.isEnPassant() ? move.to[0] + move.from[1] : move.to;
    changes.push({ piece: letter(move.captured, after.turn()), from, to: null });
  }
  if (move.isKingsideCastle())
    changes.push({ piece: letter('r', move.color), from: `h${rank}`, to: `f${rank}` });
  if (move.isQueensideCastle())
    changes.push({ piece: letter('r', move.color), from: `a${rank}`, to: `d${rank}` });
  const check = after.inCheck() ? after.findPiece({ type: 'k', color: after.turn() })[0] : null;
  return { uci: move.lan, san: move.san, fen: move.after, check, changes };
}

export const legalIn = (fen) => new Chess(fen).moves({ verbose: true }).map(asSent);
export const moveIn = (fen, san) => asSent(new Chess(fen).move(san));

export function seeded(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

/** Pawns are pushed often, so that games reach promotions. */
export function randomGame(random, plies) {
  const chess = new Chess();
  const moves = [];
  while (moves.length < plies && !chess.isGameOver()) {
    const all = chess.moves();
    const pawns = all.filter((san) => /^[a-hO]/.test(san));
    const choices = pawns.length > 0 && random(2) ? pawns : all;
    moves.push(asSent(chess.move(choices[random(choices.length)])));
  }
  return moves;
}

/** A page that shows each move at once, and notes what the board told it. */
export function pageWith(fen = START_FEN, options = {}) {
  const page = { played: [], refusals: [] };
  const inputAt = (position, lastMove) => ({
    fen: position,
    lastMove,
    check: lastMove?.check ?? null,
    legal: options.legal ?? legalIn(position),
    movable: 'both',
    premoves: false,
    confirms: false,
    editor: null,
    onMove(move) {
      page.played.push(move.uci);
      page.show(move.fen, move);
    },
    onRefuse: (reason) => page.refusals.push(reason),
    ...options,
  });
  page.model = new BoardModel(inputAt(fen, null));
  page.show = (position, lastMove = null) => page.model.receive(inputAt(position, lastMove));
  page.reply = (san) => {
    const move = moveIn(page.model.state.input.fen, san);
    page.show(move.fen, move);
  };
  page.click = (...squares) => squares.forEach((square) => page.model.activate(square));
  return page;
}
