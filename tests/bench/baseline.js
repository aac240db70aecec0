// The program of an earlier commit, built from git, as a yardstick.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Site } from '../support/site.js';
import { shell, WORKERS } from './measure.js';

const BUILD = `set -e
  git cat-file -e "$1"
  mkdir -p "$2"
  git archive "$1" | tar -x -C "$2"
  make -C "$2" -j"$(nproc)" server
  cp -R build/share/flightsquare/web "$2/build/share/flightsquare/"`;

/** Calls `use` with a site of that commit. */
export async function withSiteOf(commit, settings, use) {
  const folder = resolve('build/baseline', commit);
  if (!existsSync(`${folder}/build/share/flightsquare/web`)) await shell(BUILD, commit, folder);
  const site = await Site.create(
    { ...WORKERS, ...settings },
    { program: `${folder}/build/bin/flightsquare` },
  );
  try {
    await site.up();
    return await use(site);
  } finally {
    await site.stop();
  }
}
