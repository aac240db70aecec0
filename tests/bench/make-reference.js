// Makes a further reference for review.bench.js, a line for each game, from the games of games.pgn numbered FIRST to
// LAST. A game takes about seven minutes of one core.
//   node tests/bench/make-reference.js FIRST LAST >more.ndjson
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Chess } from 'chess.js';
import { dataFile, firstGames } from '../support/index.js';

const MATE = 10_000;
const DEEP = { nodes: 4_000_000, chunk: Infinity };
const BASELINE = { nodes: 1_000_000, chunk: 6 };
const [SHORTEST, LONGEST] = [30, 80];

const engine = spawn(process.env.FLIGHTSQUARE_STOCKFISH ?? '/usr/games/stockfish');
const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();

async function search(moves, nodes) {
  engine.stdin.write(`position startpos moves ${moves.join(' ')}\ngo nodes ${nodes}\n`);
  for (let score = 0, searched = 0; ;) {
    const { value: line } = await lines.next();
    const [, unit, value] = line.match(/ score (cp|mate) (-?\d+)(?! \w+bound)\b/) ?? [];
    if (unit) score = unit === 'cp' ? Number(value) : value > 0 ? MATE : -MATE;
    searched = Number(line.match(/ nodes (\d+)/)?.[1] ?? searched);
    if (line.startsWith('bestmove')) return { finding: [score, line.split(' ')[1]], searched };
  }
}

/** From the end, clearing the hash before each chunk. */
async function analyse(moves, { nodes, chunk }) {
  const findings = [];
  let total = 0;
  for (let ply = moves.length; ply >= 0; ply--) {
    if (findings.length % chunk === 0) engine.stdin.write('ucinewgame\n');
    const { finding, searched } = await search(moves.slice(0, ply), nodes);
    findings.unshift(finding);
    total += searched;
  }
  return { findings, total };
}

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
engine.stdin.end('quit\n');
