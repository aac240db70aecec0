// Each bot's mean loss and rate of blunders beside those of people of its rating: in the positions of their games,
// and over whole games against itself. CALIBRATION_BOTS sets other bots ("heron,starling:2200").
import { dataFile } from '../support/index.js';
import { compare, MOVES, rounded } from './calibration.js';

const BOTS = (process.env.CALIBRATION_BOTS ?? 'jay,heron,kestrel,raven').split(',');
const TARGETS = { loss: [0.8, 1.25], blunders: [0.7, 1.4] };

function row(people, bot) {
  for (const [measure, [low, high]] of Object.entries(TARGETS)) {
    const ratio = bot[measure] / people[measure];
    if (!(ratio >= low && ratio <= high)) process.exitCode = 1;
  }
  return {
    'their moves': people.moves,
    'their loss': rounded(people.loss),
    'its loss': rounded(bot.loss),
    'loss ratio': rounded(bot.loss / people.loss),
    'their blunders %': rounded(100 * people.blunders),
    'its blunders %': rounded(100 * bot.blunders),
    'blunder ratio': rounded(bot.blunders / people.blunders),
  };
}

function report(games) {
  const [positions, wholeGames] = [{}, {}];
  for (const name of BOTS) {
    const [bot, rating] = name.split(':');
    const found = compare({ bot, rating, games, ownMoves: MOVES });
    const title = `${bot} ${found.rating}, people ${Math.round(found.peopleRating)}`;
    positions[title] = row(found.people, found.inTheirPlace);
    wholeGames[title] = row(found.peopleUndecided, found.ownGames);
  }
  console.log(
    `Targets: a loss ratio of ${TARGETS.loss.join('-')}, a blunder ratio of ${TARGETS.blunders.join('-')}.`,
  );
  console.log("In positions from people's games:");
  console.table(positions);
  console.log('Over whole games, while they are undecided:');
  console.table(wholeGames);
  if (process.exitCode) console.error('A bot is outside a target.');
}

const games = dataFile('humans/test.pgn.gz');
if (games) report(games);
else console.log('calibration: skipped, as the public test data is absent.');
