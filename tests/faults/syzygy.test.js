// The files here only look like tablebases, and no position that is searched has their material.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, startSite } from '../support/index.js';
import { playEnding } from '../support/learning.js';
import { importPgn, pgnOf, reviewOf } from '../support/play.js';

const WHOLE = Buffer.concat([Buffer.from('71e8235d', 'hex'), Buffer.alloc(76)]);

test(
  'Syzygy files reach the engine for endings but not for reviews, and doctor checks them',
  { tags: ['slow'] },
  () =>
    scratchFolder(async (folder) => {
      const [engine, log, table] = ['engine', 'log', 'KNNNvK.rtbw'].map((name) => join(folder, name));
      writeFileSync(engine, `#!/bin/sh\ntee -a ${log} | /usr/games/stockfish\n`, { mode: 0o755 });
      writeFileSync(log, '');
      chmodSync(log, 0o666);
      const site = await startSite({ SYZYGY_PATH: folder, STOCKFISH: engine, ENGINES: 1 });
      try {
        const doctor = async () => (await site.cli(['doctor'])).stdout;
        expect(await doctor()).toContain('PROBLEM  FLIGHTSQUARE_SYZYGY_PATH leads to no .rtbw file.');
        writeFileSync(table, WHOLE.subarray(0, 70));
        expect(await doctor()).toContain(`PROBLEM  The Syzygy file ${table} is damaged`);
        writeFileSync(table, WHOLE);
        expect(await doctor()).toContain('ok       Syzygy files: 1 .rtbw and 0 .rtbz');

        const pupil = await site.guest();
        await playEnding(pupil, 'vancura', 'f6f1');
        await importPgn(pupil, pgnOf('1. a3 h6 2. Ra2 1-0'));
        await reviewOf(pupil, (await pupil.get('/games')).games[0]);
        const said = readFileSync(log, 'utf8').match(/(?<=SyzygyPath value ).*|(?<=position fen )\S\S/g);
        expect(said.filter((word, at) => word !== said[at - 1])).toEqual([folder, 'R7', '<empty>', 'rn']);
      } finally {
        await site.stop();
      }
    }),
);
