/** What trains each habit: a page to open, or a game to start. */
import { hrefWith } from '../archive';
import type { NewGame } from '../scoresheet';
import type { Weakness } from './queries';

export type Training = { label: string; href: string } | { label: string; game: () => NewGame };

/** The bot that plays at my own strength. */
const opponent = { bot: 'starling' };

const timedGame = (label: string, initial: number, increment: number): Training => ({
  label,
  game: () => ({ opponent, color: 'random', clock: { initial, increment }, rated: false }),
});

/** Plays on from one of my own positions, drawn afresh at each press. */
function playOn(label: string, { moments }: Weakness): Training[] {
  const positions = moments.filter((moment) => moment.playable);
  function game(): NewGame {
    const { color, variant, fen } = positions[Math.floor(Math.random() * positions.length)];
    return { opponent, color, variant, fen, rated: false };
  }
  return positions.length > 0 ? [{ label, game }] : [];
}

function ownTraining(weakness: Weakness): Training[] {
  const { habit, line } = weakness;
  if (line?.better) {
    return [{ label: 'retry', href: `/review/${line.better.game_id}?ply=${line.uci.length}` }];
  }
  if (line) {
    const moves = line.uci.slice(0, -1).join();
    return [{ label: 'explore', href: hrefWith('/explorer', { moves, color: line.color }) }];
  }
  switch (habit) {
    case 'flag':
    case 'time_trouble':
      return [timedGame('clock', 180, 2)];
    case 'haste':
      return [timedGame('slow', 900, 10)];
    case 'converting':
      return playOn('convert', weakness);
    case 'saving':
      return playOn('save', weakness);
    case 'endgames':
    case 'endgame_errors':
    case 'technique':
      return [{ label: 'endings', href: '/endings/next' }];
    default:
      return [];
  }
}

/** One or two, the best first. */
export function trainingFor(weakness: Weakness): Training[] {
  const { theme, reasons } = weakness;
  const ways = ownTraining(weakness);
  if (theme && ways.length === 0) ways.push({ label: 'puzzles', href: hrefWith('/puzzles', { theme }) });
  if (reasons || ways.length === 0) {
    ways.push({ label: 'drills', href: hrefWith('/drills', { reason: reasons ?? undefined }) });
  }
  return ways;
}
