import i18next from 'i18next';
import type { BoardBadge, BoardMove, MarkTone } from '../board';
import type { Label, ReviewedMove } from './types';

/** From the best to the worst. The glyphs are those of printed chess where there is one. */
export const LABELS: Record<Label, { glyph: string; tone: MarkTone }> = {
  brilliant: { glyph: '!!', tone: 'best' },
  only_move: { glyph: '!', tone: 'best' },
  best: { glyph: '✓', tone: 'good' },
  precise: { glyph: '+', tone: 'good' },
  sound: { glyph: '•', tone: 'neutral' },
  book: { glyph: '§', tone: 'neutral' },
  forced: { glyph: '→', tone: 'neutral' },
  inaccuracy: { glyph: '?!', tone: 'doubt' },
  mistake: { glyph: '?', tone: 'error' },
  blunder: { glyph: '??', tone: 'error' },
};

export const labelName = (label: Label): string => i18next.t(`reviews:labels.${label}`);

export function isError(label: Label): boolean {
  return label === 'inaccuracy' || label === 'mistake' || label === 'blunder';
}

export function isKeyMoment({ label, missed_chance, rare }: ReviewedMove): boolean {
  return missed_chance || rare === true || ['brilliant', 'only_move', 'mistake', 'blunder'].includes(label);
}

export function keyMomentPlies(moves: readonly ReviewedMove[]): number[] {
  return moves.flatMap((move, index) => (isKeyMoment(move) ? [index + 1] : []));
}

/** The label on the square where the moved piece landed. */
export function badgeOf(label: Label, move: BoardMove): BoardBadge {
  return { ...LABELS[label], square: move.changes[0].to ?? move.uci.slice(2, 4), label: labelName(label) };
}
