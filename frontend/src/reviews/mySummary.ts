/** A review as told to one of its players: where the game turned, what cost them most, and what they did well. */
import i18next from 'i18next';
import type { Side } from '../board';
import { chanceAt, chancesAround, percentText } from './chances';
import { isError } from './labels';
import { costliestHabit } from './lessons';
import { isolate, moveNumber, numberedMove } from './notation';
import type { Review, ReviewedMove } from './types';

const t = i18next.getFixedT(null, 'reviews');

/** Win chances: still holding the game, and as good as lost. */
const HOLDING = 42;
const LOSING = 25;
const CLEAN_ACCURACY = 90;
const PHASE_MOVES = 6;
const STREAK_MOVES = 5;

export interface Story {
  review: Review;
  startFen: string;
  me: Side;
  outcome: 'won' | 'lost' | 'drawn' | 'open';
  opponent: string;
}
type Played = ReviewedMove & { index: number };

const otherSide = (side: Side): Side => (side === 'white' ? 'black' : 'white');
const isGrave = ({ label }: ReviewedMove): boolean => label === 'mistake' || label === 'blunder';
const costliest = (moves: Played[]) => moves.toSorted((a, b) => b.loss - a.loss).at(0);
const movesOf = ({ moves }: Review, side: Side): Played[] =>
  moves.map((move, index) => ({ ...move, index })).filter((move) => move.color === side);

function about({ review, startFen, me, opponent }: Story, key: string, move: Played): string {
  const text = isolate(numberedMove(startFen, move.san, move.index));
  return t(`mine.${key}`, { move: text, opponent, ...chancesAround(review, move.index, me) });
}

/** The last ply at which `side` still held the game, or else its best. */
function lastHeld(review: Review, side: Side): number {
  const chances = Array.from({ length: review.moves.length + 1 }, (_, ply) => chanceAt(review, ply, side));
  const held = chances.findLastIndex((chance) => chance >= HOLDING);
  return held >= 0 ? held : chances.indexOf(Math.max(...chances));
}

/** The loser's mistake from which there was no way back. One made when all was lost decided nothing. */
function decidingError(review: Review, loser: Side): Played | undefined {
  const from = lastHeld(review, loser);
  const errors = movesOf(review, loser).filter(
    (move) => isGrave(move) && move.index >= from - 2 && chanceAt(review, move.index, loser) > LOSING,
  );
  return chanceAt(review, review.moves.length, loser) < HOLDING ? costliest(errors) : undefined;
}

function slide({ review, startFen, me }: Story, key: string, loser: Side): string {
  const from = lastHeld(review, loser);
  let to = from;
  while (to < review.moves.length && (to === from || chanceAt(review, to, loser) > LOSING)) to++;
  const [first, last] = [from, to - 1].map((ply) => parseInt(moveNumber(startFen, ply)));
  return t(`mine.${key}`, {
    context: first === last ? 'at' : undefined,
    from: first,
    to: last,
    before: percentText(chanceAt(review, from, me)),
    after: percentText(chanceAt(review, to, me)),
  });
}

function turn(story: Story): string[] {
  const { review, me, outcome } = story;
  const errors = movesOf(review, me).filter((move) => isError(move.label));
  const worst = costliest(errors);
  const own = worst ? [about(story, 'costliest', worst)] : [];
  if (outcome !== 'won' && outcome !== 'lost') return own;

  const loser = outcome === 'lost' ? me : otherSide(me);
  const end = review.moves.length;
  const decided = decidingError(review, loser);
  if (chanceAt(review, end, loser) >= HOLDING) {
    return [t(`mine.${outcome}Open`, { after: percentText(chanceAt(review, end, me)) }), ...own];
  }
  if (outcome === 'won') {
    return [decided ? about(story, 'turnedMyWay', decided) : slide(story, 'outplayed', loser), ...own];
  }
  if (decided) return [about(story, 'turned', decided)];
  return [slide(story, 'slid', loser), ...(worst && isGrave(worst) ? own : [])];
}

function habit({ review, me }: Story): string {
  const mine = movesOf(review, me);
  const found = costliestHabit(mine);
  if (found) return t('mine.habit', { count: found.count, habit: t(`habits.${found.habit}`) });
  return mine.some((move) => isError(move.label)) ? '' : t('mine.clean');
}

function longestCleanRun(moves: Played[]): number {
  let run = 0;
  return Math.max(0, ...moves.map((move) => (run = isError(move.label) ? 0 : run + 1)));
}

function praise(story: Story): string {
  const { review, me } = story;
  const mine = movesOf(review, me);
  const punishes = ({ index, label }: Played) =>
    index > 0 && isGrave(review.moves[index - 1]) && (label === 'best' || label === 'precise');
  const finds: [string, Played | undefined][] = [
    ['brilliant', mine.find((move) => move.label === 'brilliant')],
    ['rare', mine.find((move) => move.rare)],
    ['onlyMove', mine.find((move) => move.label === 'only_move')],
    ['punished', mine.find(punishes)],
  ];
  for (const [key, move] of finds) if (move) return about(story, key, move);

  for (const { phase, accuracy } of review.phases.toReversed()) {
    const own = accuracy[me] ?? 0;
    if (own >= CLEAN_ACCURACY && mine.filter((move) => move.phase === phase).length >= PHASE_MOVES)
      return t(`mine.phase_${phase}`, { own: percentText(own) });
  }
  const run = longestCleanRun(mine);
  if (run >= STREAK_MOVES) return t('mine.streak', { count: run });
  const good = mine.findLast((move) => move.label === 'best');
  return good ? about(story, 'best', good) : '';
}

/** Paragraphs, the result first. */
export function mySummary(story: Story): string[] {
  const { review, me, outcome, opponent } = story;
  const [own, other] = [review.accuracy[me], review.accuracy[otherSide(me)]];
  if (own === null || other === null) return [t('summary.short')];
  const result = t(`mine.${outcome}`, { opponent, own: percentText(own), other: percentText(other) });
  return [result, turn(story).join(' '), `${habit(story)} ${praise(story)}`.trim()].filter(Boolean);
}
