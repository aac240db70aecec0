// Each file in tests/fixtures/backups was made by make-backup.js, and every later version must open it.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, Site } from '../support/index.js';
import { FOOLS_MATE, gameAtPly, move } from '../support/play.js';

const FOLDER = join(ROOT, 'tests/fixtures/backups');

test.each(readdirSync(FOLDER))('the backup %s still opens', async (name) => {
  const site = await Site.create({ API_WORKERS: 1, SIGN_IN_WORKERS: 1, ENGINES: 1 });
  onTestFinished(() => site.stop());
  await site.cli(['restore', join(FOLDER, name)], { check: true });
  await site.up();

  const keeper = await site.signIn('keeper');
  expect(keeper.user.admin).toBe(true);
  const { games } = await keeper.get('/games');
  const full = await Promise.all(games.map(({ id }) => keeper.get(`/games/${id}`)));
  const of = (mode) => full.find((game) => game.mode === mode);
  expect(of('local')).toMatchObject({ moves: FOOLS_MATE, result: '0-1' });
  expect((await keeper.get(`/games/${of('local').id}/review`)).status).toBe('done');
  expect(of('imported').moves).toEqual(['e2e4', 'c7c5']);
  await gameAtPly(keeper, await move(keeper, of('bot')), 4);
});
