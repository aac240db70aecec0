import { readFileSync } from 'node:fs';
import { processesIn } from '../support/processes.js';

const TICKS_PER_SECOND = 100;

/** The processor time of a process, and of the children that it has waited for. */
export function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  const [user, system, childUser, childSystem] = fields.slice(11, 15).map(Number);
  return { own: (user + system) / TICKS_PER_SECOND, children: (childUser + childSystem) / TICKS_PER_SECOND };
}

/** The seconds that a site's PostgreSQL, its nginx and our own processes have used. */
export function cpuByProgram(site) {
  const spent = { postgres: 0, flightsquare: 0, nginx: 0 };
  for (const { pid, name } of processesIn(site.state).filter(({ name }) => name in spent)) {
    try {
      const { own, children } = cpuSeconds(pid);
      spent[name] += own + (name === 'postgres' ? children : 0);
    } catch {
      // It has just ended.
    }
  }
  return spent;
}

/** The time for which this machine's cores were ready to run, and its host ran something else. */
export const stolenSeconds = () =>
  Number(readFileSync('/proc/stat', 'utf8').split(/ +/)[8]) / TICKS_PER_SECOND;
