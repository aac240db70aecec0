import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, ApiError, call, defineSetting, errorText, useUser, type Schemas } from '../../api';
import { formatNumber } from '../../i18n/format';
import { openingName } from '../../scoresheet';
import { Badge, Loaded, Select } from '../../ui';
import { percent } from '../ResultBar';
import table from '../Explorer.module.css';
import styles from './EstimatedMoves.module.css';

/** With fewer games than this in a position, the estimate is worth showing beside them. */
export const ENOUGH_GAMES = 10;

const RATINGS = ['800', '1000', '1200', '1400', '1600', '1800', '2000', '2200', '2400'];
/** Empty for my own. */
const ratingSetting = defineSetting<string>('estimateRating', '', ['', ...RATINGS]);

const ratingText = (rating: number) => formatNumber(rating, { useGrouping: false });

interface EstimatedMovesProps {
  line: Schemas['Line'];
  /** Absent while the board is not ready for a move. */
  onPlay?: (uci: string) => void;
  onPoint?: (uci?: string) => void;
}

function Chances({ moves, onPlay, onPoint }: Omit<EstimatedMovesProps, 'line'> & Schemas['MoveEstimate']) {
  const { t } = useTranslation('estimate');
  return (
    <table className={table.moves} aria-label={t('moves')} aria-busy={!onPlay}>
      <tbody onPointerLeave={() => onPoint?.()}>
        {moves.map(({ uci, san, opening, chance }, place) => (
          <tr
            key={place}
            title={opening ? openingName(opening) : undefined}
            onPointerMove={(event) => event.pointerType === 'mouse' && onPoint?.(uci)}
          >
            <th scope="row" className={styles.move}>
              <button type="button" onClick={() => onPlay?.(uci)}>
                <span className="notation">{san}</span>
              </button>
            </th>
            <td className={table.results}>
              <span className={styles.bar} style={{ inlineSize: `${100 * chance}%` }} />
            </td>
            <td className={styles.chance}>{percent(chance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What the model expects people to play at the end of a line. */
export function EstimatedMoves({ line, onPlay, onPoint }: EstimatedMovesProps) {
  const { t } = useTranslation('estimate');
  const user = useUser();
  const chosen = ratingSetting.useValue();
  const body = { ...line, rating: chosen ? Number(chosen) : undefined };
  const estimate = useQuery({
    queryKey: ['estimate', body],
    queryFn: () => call(api.POST('/explorer/estimate', { body })),
    placeholderData: keepPreviousData,
    enabled: user !== undefined,
  });
  const { data, error } = estimate;
  if (error instanceof ApiError && error.status === 403) {
    return <p className={styles.note}>{errorText(error)}</p>;
  }
  if (data?.moves.length === 0) return <p className={styles.note}>{t('over')}</p>;
  const mine = data && !chosen && !estimate.isPlaceholderData;
  return (
    <section aria-label={t('title')}>
      <div className={styles.head}>
        <Select
          label={t('rating')}
          value={chosen}
          onChange={ratingSetting.set}
          options={[
            { value: '', label: mine ? t('mineAt', { rating: ratingText(data.rating) }) : t('mine') },
            ...RATINGS.map((value) => ({ value, label: t('at', { rating: ratingText(Number(value)) }) })),
          ]}
        />
        <Badge>{t('title')}</Badge>
      </div>
      <Loaded query={estimate}>
        {(shown) => (
          <Chances {...shown} onPlay={estimate.isPlaceholderData ? undefined : onPlay} onPoint={onPoint} />
        )}
      </Loaded>
      <p className={styles.note}>{t('note')}</p>
    </section>
  );
}
