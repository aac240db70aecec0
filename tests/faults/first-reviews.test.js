import { expect, onTestFinished, test } from 'vitest';
import { startSite, until } from '../support/index.js';
import { historyOf, patient } from '../support/patients.js';
import { importPgn } from '../support/play.js';

test('an import has its latest games reviewed unasked, those that were not won first', async () => {
  const site = await startSite({ AUTO_REVIEW: 'standard' });
  onTestFinished(() => site.stop());
  await site.cli(['queue', 'pause', 'bulk']);
  const settled = () =>
    until(async () => (await site.sql(`SELECT count(*) FROM jobs WHERE kind = 'first_reviews'`)) === '0');
  const queued = () =>
    site.rows(`SELECT result, effort, black FROM jobs JOIN games g ON g.id = subject JOIN review_runs ON game_id = subject
      WHERE kind = 'review' ORDER BY turn`);

  await patient(site, 19);
  await settled();
  expect(await queued()).toEqual([]);

  // The games become mine only when I give my name.
  const client = await site.guest();
  await importPgn(client, historyOf('Me', 100));
  await client.put('/account/player-names', { names: ['Me'] });
  await until(async () => (await queued()).length > 0);
  await settled();
  const ages = Array.from({ length: 60 }, (_, age) => age);
  const inOrder = (result, won) =>
    ages
      .filter((age) => age % 7 >= 3 === won)
      .map((age) => ({ result, effort: 'quick', black: `Rival ${age}` }));
  expect(await queued()).toEqual([...inOrder('0-1', false), ...inOrder('1-0', true)]);

  expect(await client.post('/diagnosis/reviews', {})).toEqual({ queued: 0 });
  await client.delete('/archive/reviews');
  expect(await client.post('/diagnosis/reviews?result=loss', {})).toEqual({ queued: 44 });
});
