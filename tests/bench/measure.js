// What the benchmarks share.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { RELEASE_PROGRAM, startSite } from '../support/index.js';
import { processesIn } from '../support/processes.js';
import { run } from '../support/programs.js';

export const UNCHECKED = { validate: false };
/** The defaults, which the tests' sites lower. */
export const WORKERS = { API_WORKERS: 6, PLAY_WORKERS: 8, SLOW_WORKERS: 3 };
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const shell = (script, ...args) => run('sh', ['-c', script, 'sh', ...args], { check: true });

export async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

export function report(what, value, unit, target) {
  const figure = value.toLocaleString('en', { maximumSignificantDigits: value >= 1000 ? 4 : 3 });
  console.log(
    `${what.padEnd(62)}${`${figure} ${unit}`.padEnd(20)}${target ? `target ${target}` : ''}`.trimEnd(),
  );
}

/** Calls `use` with a site of the optimised program and the default number of workers. */
export async function withSite(settings, use) {
  const site = await startSite({ ...WORKERS, ...settings }, { program: RELEASE_PROGRAM });
  try {
    return await use(site);
  } finally {
    await site.stop();
  }
}

/** The most that any process of ours held while `work` ran, in MB. */
export async function peakMegabytes(site, work) {
  let [peak, working] = [0, true];
  const done = work().finally(() => (working = false));
  for (; working; await sleep(250)) {
    for (const { pid } of processesIn(site.state).filter(({ name }) => name === 'flightsquare')) {
      try {
        peak = Math.max(peak, Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1]));
      } catch {
        // It has just ended.
      }
    }
  }
  await done;
  return peak / 1024;
}

/** Gives a new user `count` imported games, all queued for review in bulk. */
export async function queueBulkReviews(site, games, count, effort = 'standard') {
  const user = await site.user(undefined, UNCHECKED);
  await shell(
    'build/tests/bench/make_games "$1" "$2" 1 >"$3"',
    games,
    String(count),
    `${site.state}/bulk.pgn`,
  );
  await site.cli(['import', `${site.state}/bulk.pgn`, '--user', user.username, '--json']);
  const ids = (await site.sql(`SELECT id FROM games WHERE owner_id = ${user.id}`)).split('\n');
  for (let at = 0; at < ids.length; at += 300)
    await user.post(`/archive/reviews?ids=${ids.slice(at, at + 300)}`, { effort });
  return user;
}
