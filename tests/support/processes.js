// Looks at a site's processes independently of `flightsquare status`.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

/** Every process that works in the state folder, as `{pid, name, uid, residentKb}`. */
export function processesIn(state) {
  return readdirSync('/proc').flatMap((entry) => {
    try {
      if (!/^\d+$/.test(entry) || !`${readlinkSync(`/proc/${entry}/cwd`)}/`.startsWith(`${state}/`))
        return [];
      const status = readFileSync(`/proc/${entry}/status`, 'utf8');
      const field = (name) => status.match(new RegExp(`^${name}:\\s+(\\S+)`, 'm'))[1];
      return [
        {
          pid: Number(entry),
          name: field('Name'),
          uid: Number(field('Uid')),
          residentKb: Number(field('VmRSS')),
        },
      ];
    } catch {
      return []; // it has just ended, or is another user's
    }
  });
}
