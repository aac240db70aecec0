// Prints, for lib/bots/skill.c, the sharpness at which each bot errs as people of its rating do in the training games.
import { dataFile } from '../support/index.js';
import { compare, MOVES, rounded } from './calibration.js';

const PLAYERS = [
  { bot: 'jay' },
  { bot: 'heron' },
  { bot: 'kestrel' },
  { bot: 'raven' },
  { bot: 'starling', rating: 2250, moves: Math.ceil(MOVES / 3) },
];
/** Blunders are few, so their ratio is the less sure of the two. */
const BLUNDER_WEIGHT = 0.3;

const games = dataFile('humans/train.pgn.zst');
if (!games) throw new Error('The public data is absent: there is no humans/train.pgn.zst.');

const rows = {};
for (const player of PLAYERS) {
  const { rating, people, inTheirPlace, trials } = compare({ ...player, games });
  const ratios = (bot) => [bot.loss / people.loss, bot.blunders / people.blunders];
  const misfit = (bot) => Math.log(ratios(bot)[0]) ** 2 + BLUNDER_WEIGHT * Math.log(ratios(bot)[1]) ** 2;
  const [best] = trials.toSorted((one, other) => misfit(one) - misfit(other));
  rows[rating] = {
    'their loss': rounded(people.loss),
    'ratios now': ratios(inTheirPlace).map(rounded),
    sharpness: best.sharpness,
    'ratios then': ratios(best).map(rounded),
  };
}
console.table(rows);
