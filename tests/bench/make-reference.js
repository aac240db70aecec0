// Makes a further reference for review.bench.js, a line for each game, from the games of games.pgn numbered FIRST to
// LAST. A game takes about nine minutes of one core. The engine must be Stockfish 15.1, whose scale reviews use.
//   node tests/bench/make-reference.js FIRST LAST >more.ndjson
import { Chess } from 'chess.js';
import { dataFile, firstGames } from '../support/index.js';
import { analyse, quit } from './raw-engine.js';

const DEEP = { nodes: 4_000_000, chunk: Infinity };
const BASELINE = { nodes: 1_000_000, chunk: 6 };
const [SHORTEST, LONGEST] = [30, 80];

const [first, last] = process.argv.slice(2).map(Number);
for (const pgn of firstGames(dataFile('games.pgn'), last).slice(first - 1)) {
  const chess = new Chess();
  chess.loadPgn(pgn);
  const moves = chess.history({ verbose: true }).map(({ lan }) => lan);
  if (pgn.includes('[FEN ') || moves.length < SHORTEST || moves.length > LONGEST) continue;
  const baseline = await analyse(moves, BASELINE);
  const deep = await analyse(moves, DEEP);
  const game = { movetext: chess.history().join(' '), moves, deep: deep.findings };
  console.log(JSON.stringify({ ...game, baseline: baseline.findings, baseline_nodes: baseline.total }));
}
quit();
