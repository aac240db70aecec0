// Each bot against the one below it, the kinds of move that each chooses, and how each finishes won endings.
// LADDER_GAMES sets the games a pair, LADDER_SEED the seed, LADDER_BOTS a part of the ladder ("wren,finch,magpie"),
// and LADDER_PGN a file to write the games to.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const BOTS = (process.env.LADDER_BOTS ?? 'wren,finch,magpie,jay,heron,kestrel,raven,albatross').split(',');
const GAMES = process.env.LADDER_GAMES ?? '40';
const SEED = Number(process.env.LADDER_SEED ?? 1);
/** Only Albatross searches more than this, so its score is a lower bound. */
const NODE_LIMIT = '20000';
const TARGET_PERCENT = 65;
/** Later moves mostly chase a beaten king, whatever the bot's taste. */
const TASTE_PLIES = 60;
const OPENING_PLIES = 6;
const TRAITS = ['advance', 'pawn_move', 'capture', 'check', 'shelter', 'king_attack', 'trade'];

const WON_ENDINGS = {
  queen: '8/8/8/4k3/8/8/8/3QK3 w - - 0 60',
  rook: '8/8/8/4k3/8/8/8/R3K3 w - - 0 60',
  'two pawns up': '8/5p2/4k3/8/8/4K3/P4PP1/8 w - - 0 60',
};
const ENDING_GAMES = 5;
const DEFENDING_NODES = 2000;

function playMatch(...args) {
  const lines = execFileSync('build/tests/bench/ladder', args.map(String), {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return lines.trim().split('\n').map(JSON.parse);
}

const percent = (part, whole) => Math.round((1000 * part) / whole) / 10;

function matchRow(upper, games) {
  const wins = games.filter((game) => game.result === (game.white === upper ? '1-0' : '0-1')).length;
  const draws = games.filter((game) => game.result === '1/2-1/2').length;
  const openings = games.map((game) =>
    game.plies
      .slice(0, OPENING_PLIES)
      .map((ply) => ply.san)
      .join(),
  );
  return {
    wins,
    draws,
    losses: games.length - wins - draws,
    'score %': percent(wins + draws / 2, games.length),
    resignations: games.filter((game) => game.ending === 'resignation').length,
    'mean moves': Math.round(games.reduce((sum, game) => sum + game.plies.length, 0) / games.length / 2),
    'different openings': new Set(openings).size,
  };
}

function tasteRow(bot, games) {
  const plies = games.flatMap((game) =>
    game.plies.slice(0, TASTE_PLIES).filter((_, index) => (index % 2 ? game.black : game.white) === bot),
  );
  const rates = (trait) => {
    const played = plies.filter((ply) => ply.played[trait]).length;
    const possible = plies.filter((ply) => ply.possible[trait]).length;
    return `${Math.round(percent(played, plies.length))} (${Math.round(percent(played, possible))})`;
  };
  return Object.fromEntries(TRAITS.map((trait) => [trait, rates(trait)]));
}

/** The moves that each mate took, or what ended the game instead. */
function endingsRow(bot) {
  const outcomes = (fen) =>
    playMatch('albatross', bot, ENDING_GAMES, SEED, DEFENDING_NODES, fen)
      .map((game) => (game.result === '1-0' ? Math.ceil(game.plies.length / 2) : game.ending))
      .join(' ');
  return Object.fromEntries(Object.entries(WON_ENDINGS).map(([name, fen]) => [name, outcomes(fen)]));
}

function pgnOf({ white, black, result, plies }) {
  const moves = plies.map((ply, index) => (index % 2 ? ply.san : `${index / 2 + 1}. ${ply.san}`));
  return `[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n${moves.join(' ')} ${result}\n\n`;
}

const played = [];
const matches = {};
for (let rung = 1; rung < BOTS.length; rung++) {
  const [lower, upper] = [BOTS[rung - 1], BOTS[rung]];
  console.error(`${upper} plays ${lower}…`);
  const games = playMatch(lower, upper, GAMES, SEED * BOTS.length + rung, NODE_LIMIT);
  matches[`${upper} v ${lower}`] = matchRow(upper, games);
  played.push(...games);
}
if (process.env.LADDER_PGN) writeFileSync(process.env.LADDER_PGN, played.map(pgnOf).join(''));

console.log(
  `The ladder: ${GAMES} games a pair, at most ${NODE_LIMIT} nodes a move. Target: ${TARGET_PERCENT}%.`,
);
console.table(matches);
console.log(`Kinds of move, per 100 of a bot's first ${TASTE_PLIES / 2} moves (and per 100 chances):`);
console.table(Object.fromEntries(BOTS.map((bot) => [bot, tasteRow(bot, played)])));
console.log('Moves to mate the engine in won endings:');
const finishers = BOTS.filter((bot) => bot !== 'albatross');
console.table(Object.fromEntries(finishers.map((bot) => [bot, endingsRow(bot)])));
if (Object.values(matches).some((match) => match['score %'] < TARGET_PERCENT)) {
  console.error('A bot scored below the target.');
  process.exitCode = 1;
}
