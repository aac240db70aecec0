import { useTranslation } from 'react-i18next';
import type { Schemas } from '../api';
import { percent } from '../archive';
import { formatNumber, joinParts } from '../i18n/format';
import { Band, openingName } from '../scoresheet';
import { EmptyState, LinkButton, Loaded, Progress } from '../ui';
import { movesText, type Line } from './lines';
import { useGaps } from './queries';
import styles from './Repertoire.module.css';

type Show = (line: Line) => void;

function Gaps({ title, gaps, onShow }: { title: string; gaps: Schemas['RepertoireGap'][]; onShow: Show }) {
  const { t } = useTranslation('repertoires');
  if (gaps.length === 0) return null;
  return (
    <section>
      <h2 className={styles.heading}>{title}</h2>
      <ul className={styles.rows}>
        {gaps.map(({ line, share, own_games, other_games, opening }) => (
          <li key={line.fen + line.moves.join()}>
            <button type="button" className={styles.pick} onClick={() => onShow(line)}>
              <b className="notation">{movesText(line)}</b>
              <small>
                {joinParts([
                  share > 0.1
                    ? t('gaps.share', { share: percent(share) })
                    : t('gaps.oneIn', {
                        games: formatNumber(1 / Math.max(share, 1e-6), { maximumSignificantDigits: 2 }),
                      }),
                  own_games > 0 && t('gaps.met', { count: own_games }),
                  own_games + other_games === 0 && t('gaps.estimated'),
                  opening && openingName(opening),
                ])}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function GapList({ id, onShow }: { id: string; onShow: Show }) {
  const { t } = useTranslation('repertoires');
  return (
    <Loaded query={useGaps(id)}>
      {({ covered, gaps, ends, own_games, other_games, estimated_at }) =>
        covered === null ? (
          <EmptyState
            icon="search"
            title={t('gaps.none')}
            action={<LinkButton href="/import">{t('import')}</LinkButton>}
          >
            {t('gaps.noneText')}
          </EmptyState>
        ) : (
          <>
            <Band>
              <strong>{t('gaps.covered', { share: percent(covered) })}</strong>
              <Progress label={t('gaps.coverage')} value={covered} />
              <small className="muted">
                {t('gaps.basis', { own: formatNumber(own_games), others: formatNumber(other_games) })}{' '}
                {estimated_at && t('gaps.estimatedAt', { rating: estimated_at })}
              </small>
            </Band>
            <Gaps title={t('gaps.title')} gaps={gaps} onShow={onShow} />
            <Gaps title={t('gaps.ends')} gaps={ends} onShow={onShow} />
          </>
        )
      }
    </Loaded>
  );
}
