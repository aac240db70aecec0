/** What a player can take from a game: which moments teach most, and which habit cost most. */
import type { Side } from '../board';
import { isError, isKeyMoment } from './labels';
import { motifOf } from './reasonText';
import type { Reason, ReviewedMove } from './types';

/** For a review that does not say how many would find a good move. */
const USUAL_FIND = 0.4;
/** The same oversight on the next move is hardly a second lesson. */
const REPEAT_SHARE = 0.25;
/** In points of win chance: what a move that nobody finds is worth seeing again. */
const FIND_WORTH = 5;

/** The win chance that a player like this one could have expected to save. */
export function lessonWorth(move: ReviewedMove): number {
  const find = move.peers?.find ?? USUAL_FIND;
  if (!isError(move.label)) return FIND_WORTH * (1 - find) * (move.rare ? 1 : USUAL_FIND);
  return move.loss * find * (move.reasons.at(0)?.again ? REPEAT_SHARE : 1);
}

/** The key moments as plies, the most instructive first, and those of `me` before the opponent's. */
export function rankedMoments(moves: readonly ReviewedMove[], me?: Side): number[] {
  const mine = (move: ReviewedMove) => Number(move.color === me);
  return moves
    .map((move, index) => ({ move, ply: index + 1 }))
    .filter(({ move }) => isKeyMoment(move))
    .sort((a, b) => mine(b.move) - mine(a.move) || lessonWorth(b.move) - lessonWorth(a.move))
    .map(({ ply }) => ply);
}

const POSITIONAL_HABITS = {
  king: ['attack', 'open_king', 'stuck_king', 'castling'],
  development: ['tempo', 'development'],
  pawns: ['break', 'centre', 'outpost', 'weak_pawn'],
  activity: ['file', 'seventh', 'shut_in', 'bind', 'activity', 'initiative'],
  threats: ['prevention'],
  trades: ['trade'],
  order: ['order'],
  passers: ['passed_pawn'],
  endings: ['opposition', 'active_king', 'perpetual', 'draw', 'stalemate'],
};

function habitOf(reason: Reason): string | undefined {
  const motif = motifOf(reason);
  const missed = reason.code.startsWith('misses_');
  if (reason.code === 'better_line') return undefined;
  const positional = Object.entries(POSITIONAL_HABITS).find(([, motifs]) => motifs.includes(motif))?.[0];
  if (positional === 'king' && missed && motif !== 'castling') return 'attacks';
  if (positional) return positional;
  if (missed) return ['free_piece', 'recapture', 'exchange'].includes(motif) ? 'captures' : 'chances';
  if (reason.slip === 'threat') return 'threats';
  if (reason.mate_in) return 'king';
  return ['free_piece', 'exchange'].includes(motif) ? 'loose' : 'tactics';
}

/** The kind of error that lost most win chance, and how often it came. */
export function costliestHabit(moves: readonly ReviewedMove[]): { habit: string; count: number } | undefined {
  const habits = new Map<string, { habit: string; count: number; loss: number }>();
  for (const { label, loss, reasons } of moves) {
    const habit = isError(label) && reasons.length > 0 && habitOf(reasons[0]);
    if (!habit) continue;
    const sum = habits.get(habit) ?? { count: 0, loss: 0 };
    habits.set(habit, { habit, count: sum.count + 1, loss: sum.loss + loss });
  }
  return [...habits.values()].sort((a, b) => b.loss - a.loss).at(0);
}
