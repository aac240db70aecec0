import { useState } from 'react';
import { usePlanCap } from '../../app/plan';

export interface PlanStep {
  /** Counting the exercise on the board, even before it is over. */
  place: number;
  cap: number;
  done: boolean;
}

/**
 * How far a sitting that Today's plan opened has come; undefined in any other. An exercise is known by its position, and
 * counts as `worth` once that is above 0.
 */
export function usePlanStep(fen: string, worth: number): PlanStep | undefined {
  const cap = usePlanCap();
  const [finished, setFinished] = useState<ReadonlyMap<string, number>>(new Map());
  if (cap === undefined) return undefined;
  if (worth > 0 && !finished.has(fen)) setFinished(new Map(finished).set(fen, worth));
  const count = [...finished.values()].reduce((sum, each) => sum + each, 0);
  return { place: Math.min(cap, finished.has(fen) ? count : count + 1), cap, done: count >= cap };
}
