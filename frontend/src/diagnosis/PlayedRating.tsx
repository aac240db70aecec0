import { useTranslation } from 'react-i18next';
import type { Schemas } from '../api';
import styles from './Diagnosis.module.css';

/** Nineteen times in twenty, the rating is within so many deviations. */
const DEVIATIONS = 2;
const LOWEST = 100;

const roughly = (rating: number) => Math.max(Math.round(rating / 10) * 10, LOWEST);

export function PlayedRating({ played }: { played: Schemas['PlayedRating'] }) {
  const { t } = useTranslation('diagnosis');
  const { estimate, games, pending, least_games } = played;
  if (!estimate) {
    return (
      <p className={styles.band} role="status">
        {t(pending ? 'rating.pending' : 'rating.tooFew', { least: least_games })}
      </p>
    );
  }
  const { rating, deviation } = estimate;
  return (
    <p className={styles.band} role="status" aria-busy={pending}>
      <strong>{t('rating.title', { count: games, rating: roughly(rating) })}</strong>{' '}
      {t('rating.range', {
        low: roughly(rating - DEVIATIONS * deviation),
        high: roughly(rating + DEVIATIONS * deviation),
      })}
    </p>
  );
}
