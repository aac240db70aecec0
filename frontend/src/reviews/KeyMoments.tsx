import { useTranslation } from 'react-i18next';
import type { Side } from '../board';
import { positionAt, seatName, type Game } from '../scoresheet';
import { EmptyState } from '../ui';
import { LabelMark } from './LabelMark';
import { labelName } from './labels';
import { rankedMoments } from './lessons';
import { numberedMove } from './notation';
import { PeersNote } from './PeersNote';
import { reasonText } from './reasonText';
import type { Review } from './types';
import styles from './Report.module.css';

interface KeyMomentsProps {
  game: Game;
  review: Review;
  me?: Side;
  ply: number;
  onSelect: (ply: number) => void;
}

/** The graph's marks as a list in words, with most to learn first. */
export function KeyMoments({ game, review, me, ply, onSelect }: KeyMomentsProps) {
  const { t } = useTranslation('reviews');
  const plies = rankedMoments(review.moves, me);
  if (plies.length === 0) {
    return (
      <EmptyState icon="flag" title={t('moments.none')}>
        {t('moments.noneText')}
      </EmptyState>
    );
  }
  return (
    <ol className={styles.moments} aria-label={t('tabs.moments')}>
      {plies.map((at) => {
        const move = review.moves[at - 1];
        const { fen } = positionAt(game, at - 1);
        return (
          <li key={at}>
            <button type="button" aria-current={at === ply || undefined} onClick={() => onSelect(at)}>
              <LabelMark label={move.label} decorative />
              <span>
                <b className="notation">{numberedMove(fen, move.san)}</b> {labelName(move.label)}
                {move.missed_chance && ` · ${t('labels.missed_chance')}`}
                {move.rare && ` · ${t('peers.badge')}`}
              </span>
              <bdi>{seatName(game.seats[move.color === 'white' ? 0 : 1])}</bdi>
              <small>
                {move.reasons.length > 0 && reasonText(move.reasons[0], fen)} <PeersNote move={move} brief />
              </small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
