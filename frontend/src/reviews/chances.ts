import type { Side } from '../board';
import { formatNumber } from '../i18n/format';
import type { Evaluation, Review } from './types';

export const percentText = (value: number): string => formatNumber(value / 100, { style: 'percent' });

/** The score with `ply` plies on the board. */
export function scoreAt(review: Review, ply: number): Evaluation {
  return ply === 0 ? review.start : review.moves[ply - 1].score;
}

export function chanceAt(review: Review, ply: number, side: Side): number {
  const { win } = scoreAt(review, ply);
  return side === 'white' ? win : 100 - win;
}

/** The win chance of `side`, or else of whoever played `moves[index]`, before and after it. */
export function chancesAround(review: Review, index: number, side = review.moves[index].color) {
  return {
    before: percentText(chanceAt(review, index, side)),
    after: percentText(chanceAt(review, index + 1, side)),
  };
}
