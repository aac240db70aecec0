/** The game that the landing page replays: Morphy against the Duke of Brunswick and Count Isouard, Paris 1858. */
import type { BoardMove } from '../board';
import { START_FEN, kingSquare, readPlacement, writePlacement } from '../board/model/placement';
import { FILES } from '../board/model/squares';

/** Each ply is its SAN, then the steps of the pieces that it moves. */
const SCORE = `e4:e2e4 e5:e7e5 Nf3:g1f3 d6:d7d6 d4:d2d4 Bg4:c8g4 dxe5:d4e5 Bxf3:g4f3 Qxf3:d1f3 dxe5:d6e5 Bc4:f1c4
  Nf6:g8f6 Qb3:f3b3 Qe7:d8e7 Nc3:b1c3 c6:c7c6 Bg5:c1g5 b5:b7b5 Nxb5:c3b5 cxb5:c6b5 Bxb5+:c4b5 Nbd7:b8d7
  O-O-O:e1c1:a1d1 Rd8:a8d8 Rxd7:d1d7 Rxd7:d8d7 Rd1:h1d1 Qe6:e7e6 Bxd7+:b5d7 Nxd7:f6d7 Qb8+:b3b8 Nxb8:d7b8 Rd8#:d1d8`;

const placement = new Map(readPlacement(START_FEN));

export const OPERA_GAME: BoardMove[] = SCORE.split(/\s+/).map((entry, ply) => {
  const [san, ...steps] = entry.split(':');
  const changes = steps.map((step) => {
    const [from, to] = [step.slice(0, 2), step.slice(2)];
    const piece = placement.get(from) ?? '';
    placement.set(to, piece).delete(from);
    return { piece, from, to };
  });
  const next = ply % 2 === 0 ? 'black' : 'white';
  const check = /[+#]/.test(san) ? kingSquare(placement, next) : null;
  return { san, uci: steps[0], changes, check, fen: `${writePlacement(placement, FILES)} ${next[0]}` };
});
