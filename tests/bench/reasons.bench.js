// How many errors in club games get a cause, and whether chess.js bears each reason out. REASONS_GAMES gives the
// number of games at quick and at standard ("200,30", about 13 core-minutes).
import { CLUB_GAMES, clubGames, reviewGames } from '../support/club-games.js';
import { RELEASE_PROGRAM } from '../support/index.js';
import { countCauses, unconfirmedReasons } from '../support/reason-claims.js';

const [quick, standard] = (process.env.REASONS_GAMES ?? '200,30').split(',').map(Number);

function report(name, { bare, all }, most) {
  const share = (100 * bare) / all;
  const verdict = share <= most ? 'met' : 'MISSED';
  console.log(
    `  ${name} with no cause: ${bare} of ${all}, ${share.toFixed(1)}% (at most ${most}%: ${verdict})`,
  );
}

for (const [effort, count] of Object.entries({ quick, standard })) {
  if (!CLUB_GAMES || !count) continue;
  const reviews = await reviewGames(clubGames(count), effort, { program: RELEASE_PROGRAM });
  const { grave, slight, codes } = countCauses(reviews);
  const reasons = reviews.flatMap(({ moves }) => moves.flatMap((move) => move.reasons));
  const failures = reviews.flatMap((review) => unconfirmedReasons(review));
  console.log(`Reasons at ${effort}: ${reviews.length} games, ${codes.size} codes as causes`);
  report('mistakes and blunders', grave, 10);
  report('inaccuracies', slight, 35);
  console.log(`  not borne out by chess.js: ${failures.length} of ${reasons.length} reasons`);
  for (const failure of failures) console.log(`    ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}
