// Judges a puzzle by a deep search, with none of the site's code between.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Chess } from 'chess.js';

/** The miner's limits, in points of win chance. */
const [WINNING, NOT_WINNING, CLEAR_MARGIN] = [67, 63, 20];
const DECISIVE = 1000;

const winChance = (centipawns) =>
  100 / (1 + Math.exp(-0.00368208 * Math.max(-DECISIVE, Math.min(DECISIVE, centipawns))));

export function openJudge(nodes) {
  const engine = spawn(process.env.FLIGHTSQUARE_STOCKFISH ?? '/usr/games/stockfish');
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();

  /** The win chance of the best of `choices`. */
  async function best(fen, moves, choices, budget) {
    engine.stdin.write(
      `position fen ${fen} moves ${moves.join(' ')}\ngo nodes ${budget} searchmoves ${choices.join(' ')}\n`,
    );
    for (let score = 0; ;) {
      const { value: line } = await lines.next();
      const [, unit, value] = line.match(/ score (cp|mate) (-?\d+)(?! \w+bound)\b/) ?? [];
      if (unit) score = unit === 'cp' ? Number(value) : Math.sign(value) * DECISIVE;
      if (line.startsWith('bestmove')) return winChance(score);
    }
  }

  /** `sound`, or the first fault: `unclear` when another move comes too near, `wrong` when the solution does not win. */
  async function judge(fen, moves) {
    engine.stdin.write('ucinewgame\n');
    const board = new Chess(fen);
    for (const [ply, move] of moves.entries()) {
      const others = board
        .moves({ verbose: true })
        .filter(({ lan, san }) => lan !== move && !san.endsWith('#'));
      board.move(move);
      // Any mate solves, and a solver who has come as far as a mate is after nothing else.
      if (ply % 2 === 0 || (ply > 1 && board.isCheckmate())) continue;
      const before = moves.slice(0, ply);
      const own = board.isCheckmate() ? winChance(DECISIVE) : await best(fen, before, [move], nodes / 2);
      const rivals = others.map(({ lan }) => lan);
      const rival = rivals.length > 0 ? await best(fen, before, rivals, nodes / 2) : 0;
      if (own < WINNING || rival >= own) return 'wrong';
      if (rival > NOT_WINNING || own - rival < CLEAR_MARGIN) return 'unclear';
    }
    return 'sound';
  }

  return { judge, close: () => engine.stdin.end('quit\n') };
}
