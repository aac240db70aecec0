import { chmodSync, existsSync, mkdtempSync, rmSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

/** The path of a file of the public test data, or null, with a notice, where it is absent. */
export function dataFile(name) {
  const path = resolve(process.env.FLIGHTSQUARE_TEST_DATA || resolve(ROOT, '../shared/data'), name);
  if (existsSync(path)) return path;
  console.warn(`Skipped: what needs ${path}, which is absent.`);
  return null;
}

/** Calls `use` with a new folder that the site's user can pass through, and removes it afterwards. */
export async function scratchFolder(use) {
  const folder = mkdtempSync('/tmp/flightsquare-test-');
  chmodSync(folder, 0o755);
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const casePath = (name) => resolve(ROOT, 'tests/cases', name);
export const readCases = (name) => JSON.parse(readFileSync(casePath(name), 'utf8'));

/** The first `count` games of a PGN file whose games are each tags, a blank line and moves. */
export const firstGames = (path, count) =>
  readFileSync(path, 'utf8')
    .slice(0, count * 20_000)
    .split(/(?<=\n\n)(?=\[)/)
    .slice(0, count);
