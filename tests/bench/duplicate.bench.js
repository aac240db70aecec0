import { report, shell } from './measure.js';

const { wins, draws, losses } = JSON.parse((await shell('build/tests/bench/duplicate')).stdout);
report(
  `Duplicate chess: ${wins} wins, ${draws} draws, ${losses} losses`,
  wins / Math.max(losses, 1),
  'wins a loss',
  '3',
);
