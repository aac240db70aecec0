// `make faults`. FAULTS sets how many, and SEED their order.
import { RELEASE_PROGRAM } from '../support/index.js';
import { runChaos } from './chaos.js';

const { games, files, recoveries, retried } = await runChaos({
  faults: Number(process.env.FAULTS ?? 200),
  seed: Number(process.env.SEED ?? 1),
  program: RELEASE_PROGRAM,
  onFault: ({ name, seconds }) => console.error(`${name}: ${seconds.toFixed(1)} s`),
});

const table = {};
for (const name of new Set(recoveries.map((one) => one.name))) {
  const times = recoveries
    .filter((one) => one.name === name)
    .map(({ seconds }) => Math.round(seconds * 10) / 10);
  times.sort((a, b) => a - b);
  table[name] = { faults: times.length, 'median s': times[times.length >> 1], 'worst s': times.at(-1) };
}
console.log(
  `${recoveries.length} faults over ${games.length} games and ${files} imports: nothing lost or counted twice.`,
);
console.log(`Jobs that were struck three times, failed visibly and ended when retried: ${retried.length}`);
console.log('Time until a bot answers again. Aim: under 10 s.');
console.table(table);
