import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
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
