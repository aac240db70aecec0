// `flightsquare review` against a deep search of the same games, beside the baseline. Limited by nodes, so load
// changes only the CPU seconds. REVIEW_EFFORTS picks efforts ("quick,standard"; deep takes about 20 core-minutes),
// REVIEW_OUTPUT names a folder to keep the reviews in, and REVIEW_REFERENCE a file from make-reference.js.
import { readFileSync, writeFileSync } from 'node:fs';
import { cli, dataFile, RELEASE_PROGRAM, scratchFolder } from '../support/index.js';
import { cpuSeconds } from './process-cpu.js';
import { compare, lossesOf } from './review-scores.js';

const EFFORTS = (process.env.REVIEW_EFFORTS ?? 'quick,standard,deep').split(',');
const TARGETS = {
  quick: (ours) => ({ 'nodes <= 4%': ours.share <= 4 }),
  standard: (ours, baseline) => ({
    'nodes <= 12%': ours.share <= 12,
    'error <= 1.4x': ours.error <= 1.4 * baseline.error,
    'agreement within 1': ours.agreement >= baseline.agreement - 1,
    'F1 within 0.05': ours.f1 >= baseline.f1 - 0.05,
  }),
  deep: (ours, baseline) => ({
    'nodes <= 100%': ours.share <= 100,
    'better agreement': ours.agreement > baseline.agreement,
    'better F1': ours.f1 > baseline.f1,
  }),
};

const parseLines = (text) => text.trim().split('\n').map(JSON.parse);
const sum = (values) => values.reduce((total, value) => total + value, 0);

async function reviewAll(games, effort) {
  const { stdout } = await scratchFolder((folder) => {
    writeFileSync(
      `${folder}/games.pgn`,
      games.map((game) => `[Event "?"]\n\n${game.movetext} *\n\n`).join(''),
    );
    const args = ['review', `${folder}/games.pgn`, '--effort', effort, '--json'];
    return cli(args, { program: RELEASE_PROGRAM, check: true });
  });
  if (process.env.REVIEW_OUTPUT) writeFileSync(`${process.env.REVIEW_OUTPUT}/${effort}.ndjson`, stdout);
  return parseLines(stdout);
}

async function measure(games) {
  const deep = games.flatMap((game) => lossesOf(game.moves, game.deep));
  const baselineNodes = sum(games.map((game) => game.baseline_nodes));
  const scored = (losses, nodes) => ({
    ...compare(losses, deep),
    nodes,
    share: (100 * nodes) / baselineNodes,
  });
  const print = (name, { nodes, share, error, agreement, f1 }, rest = '') =>
    console.log(
      `${name.padEnd(9)}${Math.round(nodes / deep.length)} nodes a ply (${share.toFixed(1)}%), ` +
        `error ${error.toFixed(3)}, agreement ${agreement.toFixed(1)}%, F1 ${f1.toFixed(3)}${rest}`,
    );

  console.log(`Review: ${games.length} games, ${deep.length} moves`);
  const baseline = scored(
    games.flatMap((game) => lossesOf(game.moves, game.baseline)),
    baselineNodes,
  );
  print('baseline', baseline);
  for (const effort of EFFORTS) {
    const cpuBefore = cpuSeconds(process.pid).children;
    const reviews = await reviewAll(games, effort);
    const losses = reviews.flatMap((review) => review.moves.map((move) => move.loss));
    const ours = scored(losses, sum(reviews.map((review) => review.nodes)));
    const cpu = cpuSeconds(process.pid).children - cpuBefore;
    const hourly = Math.round((3600 * games.length) / cpu);
    print(effort, ours, `, ${cpu.toFixed(0)} CPU s, ${hourly} games a core-hour, ${reviews[0].engine}`);
    const verdicts = Object.entries(TARGETS[effort](ours, baseline));
    console.log(
      ' '.repeat(9) + verdicts.map(([target, met]) => `${target}: ${met ? 'met' : 'MISSED'}`).join('; '),
    );
  }
}

const reference = process.env.REVIEW_REFERENCE ?? dataFile('review-reference.ndjson');
if (reference) await measure(parseLines(readFileSync(reference, 'utf8')));
