import { useState, type CSSProperties, type KeyboardEvent, type MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { LabelChip, LabelMark } from './LabelMark';
import { keyMomentPlies, labelName } from './labels';
import { evaluationText, numberedMove } from './notation';
import { scoreAt } from './chances';
import type { Review } from './types';
import styles from './Graph.module.css';

/** A pointer this near to a key moment means that moment. */
const SNAP_PIXELS = 12;
const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};
/** In percent of the graph: a phase shorter than this has no room for its name. */
const NAMED_PHASE_WIDTH = 22;

interface GraphProps {
  review: Review;
  startFen: string;
  ply: number;
  onSelect: (ply: number) => void;
}

/** White's win chance over the game, with its phases and key moments. It is a slider over the plies. */
export function Graph({ review, startFen, ply, onSelect }: GraphProps) {
  const { t } = useTranslation('reviews');
  const [hovered, setHovered] = useState<number>();
  const count = review.moves.length;
  const moments = keyMomentPlies(review.moves);

  const x = (at: number) => (100 * at) / Math.max(count, 1);
  const y = (at: number) => 100 - scoreAt(review, at).win;
  const place = (at: number) => ({ '--x': `${x(at)}%`, '--y': `${y(at)}%` }) as CSSProperties;
  const curve = Array.from({ length: count + 1 }, (_, at) => `${x(at)},${y(at)}`).join(' ');
  const moveText = (at: number) =>
    at === 0 ? t('start') : numberedMove(startFen, review.moves[at - 1].san, at - 1);

  function plyUnder(event: MouseEvent): number {
    const box = event.currentTarget.getBoundingClientRect();
    const exact = (count * (event.clientX - box.left)) / box.width;
    const distance = (at: number) => Math.abs(at - exact);
    const nearest = moments.reduce((a, b) => (distance(b) < distance(a) ? b : a), Infinity);
    const snaps = (distance(nearest) * box.width) / count <= SNAP_PIXELS;
    return snaps ? nearest : Math.min(count, Math.max(0, Math.round(exact)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    onSelect(ply + step);
  }

  const spoken = [
    moveText(ply),
    ply > 0 && labelName(review.moves[ply - 1].label),
    evaluationText(scoreAt(review, ply)),
  ];
  return (
    <div
      className={styles.graph}
      dir="ltr"
      role="slider"
      tabIndex={0}
      aria-label={t('graph.name')}
      aria-valuemin={0}
      aria-valuemax={count}
      aria-valuenow={ply}
      aria-valuetext={spoken.filter(Boolean).join(', ')}
      onKeyDown={onKeyDown}
      onClick={(event) => onSelect(plyUnder(event))}
      onPointerMove={(event) => setHovered(plyUnder(event))}
      onPointerLeave={() => setHovered(undefined)}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon className={styles.white} points={`0,100 ${curve} 100,100`} />
        <line className={styles.level} x1={0} x2={100} y1={50} y2={50} />
        <polyline className={styles.curve} points={curve} />
      </svg>
      {review.phases.map(({ phase, first_ply }, index) => (
        <span key={phase} className={styles.phase} style={place(first_ply)}>
          {x((review.phases.at(index + 1)?.first_ply ?? count) - first_ply) >= NAMED_PHASE_WIDTH &&
            t(`phases.${phase}`)}
        </span>
      ))}
      <span className={styles.cursor} style={place(ply)} />
      {moments.map((at) => (
        <span
          key={at}
          className={styles.moment}
          style={place(at)}
          data-moment={at}
          data-near={at === hovered}
        >
          <LabelMark label={review.moves[at - 1].label} decorative />
        </span>
      ))}
      {hovered !== undefined && hovered <= count && (
        <>
          <span className={styles.guide} style={place(hovered)} />
          <span className={styles.tip} style={place(hovered)} role="tooltip">
            <b className="notation">{moveText(hovered)}</b>
            {hovered > 0 && <LabelChip label={review.moves[hovered - 1].label} />}
            <span className="notation muted">{evaluationText(scoreAt(review, hovered))}</span>
          </span>
        </>
      )}
    </div>
  );
}
