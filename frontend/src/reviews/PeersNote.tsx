import { useTranslation } from 'react-i18next';
import { percentText } from './chances';
import type { ReviewedMove } from './types';

const LEAST_SHARE = 0.01;

/** How players of the same rating fare in the position of an error, or of a rare find. */
export function PeersNote({ move: { peers, rare }, brief }: { move: ReviewedMove; brief?: boolean }) {
  const { t } = useTranslation('reviews');
  if (!peers) return null;
  const share = (value: number) =>
    value < LEAST_SHARE
      ? t('peers.under', { own: percentText(100 * LEAST_SHARE) })
      : percentText(100 * value);
  const words = { rating: peers.rating, find: share(peers.find), play: share(peers.play) };
  if (brief) return t('peers.brief', words);
  return `${t(rare ? 'peers.rare' : 'peers.error', words)}${peers.assumed ? ` ${t('peers.assumed')}` : ''}`;
}
