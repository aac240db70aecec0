/** A reason as arrows. features/reviews/api_reasons.yaml gives the meaning of its squares. */
import { arrowOf, type BoardArrow } from '../board';
import { followsGame, isPunishment, motifOf } from './reasonText';
import type { Reason } from './types';

/** The lines of attack that stand once `line[at]` is played. */
export function motifArrows(reason: Reason): BoardArrow[] {
  const [from, ...others] = reason.squares;
  const kind = isPunishment(reason) ? 'threat' : 'line';
  const motif = motifOf(reason);
  if (['fork', 'tempo', 'break', 'activity'].includes(motif)) return others.map((to) => ({ from, to, kind }));
  if (['pin', 'skewer', 'bind'].includes(motif)) return [{ from, to: others[1], kind }];
  if (['discovered_attack', 'mate', 'back_rank_mate'].includes(motif)) return [{ from, to: others[0], kind }];
  const threatens = ['mate_threat', 'attack', 'initiative'].includes(motif);
  return threatens && reason.threat ? [arrowOf(reason.threat.uci, kind)] : [];
}

/** For the board just after the move that the reason explains. */
export function reasonArrows(reason: Reason): BoardArrow[] {
  if (reason.code.startsWith('avoids_')) return [];
  const opening = isPunishment(reason) ? 1 : 0;
  const motif = reason.at === opening ? motifArrows(reason) : [];
  if (!followsGame(reason)) return [arrowOf(reason.line[0], 'best'), ...motif];
  const answers = (opening === 1 || reason.code === 'sacrifice') && reason.line.length > 1;
  return answers ? [arrowOf(reason.line[1], 'threat'), ...motif] : motif;
}
