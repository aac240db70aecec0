// A site after ten years of a large club. DECADE_SIZE sets the number of games and of attempts at puzzles.
import { dataFile } from '../support/index.js';
import { fillDecade } from './decade/fill.js';
import { measurePages } from './decade/measure-pages.js';
import { report, seconds, withSite } from './measure.js';

const SOURCE = dataFile('games.pgn');
const SIZE = Number(process.env.DECADE_SIZE ?? 1_000_000);
const TURNS = 20;

// With few workers, each runs a statement often enough to settle on its lasting plan.
if (SOURCE) {
  await withSite({ API_WORKERS: 2, SLOW_WORKERS: 1, ENGINES: 1 }, async (site) => {
    report(`Filling the site, with ${SIZE} games`, await seconds(() => fillDecade(site, SOURCE, SIZE)), 's');
    report(
      '  its database',
      Number(await site.sql('SELECT pg_database_size(current_database())')) / 1e6,
      'MB',
    );
    await measurePages(site, TURNS);
  });
}
