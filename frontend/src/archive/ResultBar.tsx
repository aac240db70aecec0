import { useTranslation } from 'react-i18next';
import { formatNumber } from '../i18n/format';
import type { Tally } from './queries';
import styles from './ResultBar.module.css';

/** A part narrower than this share has no room for its figure. */
const LABELLED_SHARE = 0.17;

export const percent = (share: number): string => formatNumber(share, { style: 'percent' });

function Bar({
  parts,
  label,
  figure,
}: {
  parts: Record<string, number>;
  label: string;
  figure: (count: number, all: number) => string;
}) {
  const all = Object.values(parts).reduce((sum, count) => sum + count, 0);
  return (
    <span className={styles.bar} role="img" aria-label={label} title={label}>
      {Object.entries(parts).map(
        ([part, count]) =>
          count > 0 && (
            <span key={part} data-part={part} style={{ flexGrow: count / all }}>
              {count / all >= LABELLED_SHARE && figure(count, all)}
            </span>
          ),
      )}
    </span>
  );
}

/** White's wins, the draws and Black's wins. */
export function ResultBar({ tally: { results } }: { tally: Tally }) {
  const { t } = useTranslation('archive');
  return (
    <Bar
      parts={{ white: results.white, draw: results.draw, black: results.black }}
      label={t('bars.results', results)}
      figure={(count, all) => percent(count / all)}
    />
  );
}

/** My wins, draws and losses, always in that order. */
export function OwnBar({ tally: { own } }: { tally: Tally }) {
  const { t } = useTranslation('archive');
  return (
    <Bar
      parts={{ win: own.win, draw: own.draw, loss: own.loss }}
      label={t('bars.own', own)}
      figure={(count) => formatNumber(count, { notation: 'compact' })}
    />
  );
}

export function OwnLegend() {
  const { t } = useTranslation('archive');
  return (
    <span className={styles.legend} aria-hidden="true">
      {['win', 'draw', 'loss'].map((part) => (
        <span key={part}>
          <i data-part={part} /> {t(`row.${part}`)}
        </span>
      ))}
    </span>
  );
}
