import { Chess } from 'chess.js';

/** A seeded generator: `random(n)` is a whole number below n. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** A game of chess.js's own random moves, to its end or to `plies`. `visit(chess)` sees each position. */
export function randomGame(random, plies, visit = () => {}) {
  const chess = new Chess();
  for (let ply = 0; ply < plies && !chess.isGameOver(); ply++) {
    visit(chess);
    const moves = chess.moves();
    chess.move(moves[random(moves.length)]);
  }
  return chess;
}
