// Seats players at tables, and has move_load.c play their games.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { roomGame } from '../support/play.js';
import { UNCHECKED } from './measure.js';
import { cpuByProgram, cpuSeconds } from './process-cpu.js';

const SEATED_AT_ONCE = 10;

async function seat(site) {
  const players = [await site.guest(UNCHECKED), await site.guest(UNCHECKED)];
  const { id } = await roomGame(...players, { clock: { initial: 3600, increment: 5 } });
  return [id, ...players.map(({ headers }) => headers.cookie)].join(' ');
}

/** `play(order)` gives move_load's answer, with `cost`: each program's milliseconds of CPU for a move. */
export async function openTables(site, count) {
  const tables = [];
  while (tables.length < count) {
    const length = Math.min(SEATED_AT_ONCE, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, () => seat(site)))));
  }
  const load = spawn('build/tests/bench/move_load', [new URL(site.url).port], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = createInterface({ input: load.stdout })[Symbol.asyncIterator]();
  async function ask(text) {
    load.stdin.write(`${text}\n`);
    const { value, done } = await answers.next();
    if (done) throw new Error('The load generator has failed.');
    return JSON.parse(value);
  }
  const spent = () => ({ ...cpuByProgram(site), generator: cpuSeconds(load.pid).own });
  await ask(`${tables.join('\n')}\n`);
  return {
    async play(order) {
      const before = spent();
      const answer = await ask(order);
      const costs = Object.entries(spent()).map(([name, s]) => [
        name,
        (1000 * (s - before[name])) / answer.moves,
      ]);
      return { ...answer, cost: Object.fromEntries(costs) };
    },
    close: () => load.stdin.end(),
  };
}
