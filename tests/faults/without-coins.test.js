// The measure of the layout: a feature that nothing needs can be removed by deleting its two folders.
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { ROOT, scratchFolder, startSite } from '../support/index.js';
import { run } from '../support/programs.js';
import { button, clickMove, confirmWith, sees, seesPlies } from '../support/table.js';

const SOURCES =
  'Makefile mk lib platform features cgi engine cli sql deploy data frontend scripts docs tests';
/** With these, only what depends on the list of features is compiled again. */
const BUILT = 'build/obj build/generated';

async function buildWithoutCoins(folder) {
  const copied = `${SOURCES} ${BUILT} package.json package-lock.json`.split(' ');
  await run('cp', ['-a', '--parents', ...copied, folder], { cwd: ROOT, check: true });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  for (const side of ['features', 'frontend/src']) rmSync(join(folder, side, 'coins'), { recursive: true });
  for (const targets of [['openapi'], ['server', 'client']])
    await run('make', ['NODE_MODULES=', ...targets], { cwd: folder, env: { MAKEFLAGS: '' }, check: true });
  return join(folder, 'build/bin/flightsquare');
}

test('without coins on either side, the site builds and plays', { tags: ['slow'] }, () =>
  scratchFolder(async (folder) => {
    const site = await startSite({ ENGINES: 1 }, { program: await buildWithoutCoins(folder) });
    try {
      const player = await site.guest();
      expect((await player.fetch('/api/v1/wallet')).status).toBe(404);
      const { bots } = await player.get('/bots');
      const game = await player.post('/games', { opponent: { bot: bots[0].id }, color: 'white' });
      const page = await openPage(`/game/${game.id}`, { as: player, width: 375, height: 667 });
      await clickMove(page, 'e2e4');
      await seesPlies(page, 2);
      await button(page, 'Resign').click();
      await confirmWith(page, 'Resign');
      await sees(page, 'Rematch');
      await page.close();
    } finally {
      await site.stop();
    }
  }),
);
