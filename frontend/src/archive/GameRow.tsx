import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { formatDate, formatNumber } from '../i18n/format';
import {
  clockLabel,
  colorName,
  gameTitle,
  listNames,
  scoreText,
  SeatBadge,
  variantName,
} from '../scoresheet';
import { Icon } from '../ui';
import type { ListedGame } from './queries';
import styles from './GameRow.module.css';

const OUTCOMES: Partial<Record<number, string>> = { 1: 'win', 0.5: 'draw', 0: 'loss' };
const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function Result({ game }: { game: ListedGame }) {
  const { t } = useTranslation('archive');
  const score = game.seat === null ? null : game.seats[game.seat].score;
  const outcome = game.status !== 'finished' ? game.status : score === null ? undefined : OUTCOMES[score];
  const figures = scoreText(game.result);
  return (
    <span className={styles.result} data-outcome={outcome}>
      <b className={clsx(!outcome && figures && 'notation')}>
        {outcome ? t(`row.${outcome}`) : figures || t('row.over')}
      </b>
      {outcome && figures && <small className="notation">{figures}</small>}
    </span>
  );
}

function Players({ game }: { game: ListedGame }) {
  const { t } = useTranslation('archive');
  const others = game.seats.filter((_, seat) => seat !== game.seat);
  const moves = t('row.moves', { count: Math.ceil(game.ply_count / game.seats.length) });
  return (
    <span className={styles.players}>
      {game.seat === null ? <Icon name="games" size={32} /> : <SeatBadge seat={others[0]} size={32} />}
      <span className={styles.lines}>
        <Link href={`/${game.accuracy ? 'review' : 'game'}/${game.id}`} className={styles.link}>
          <bdi>{game.seat === null ? gameTitle(game) : listNames(others)}</bdi>
          {others.length === 1 && others[0].rating !== null && (
            <small>
              {' '}
              <span className="notation">{others[0].rating}</span>
            </small>
          )}
        </Link>
        <small>
          {game.seat === null ? moves : t('row.as', { color: colorName(game.seats[game.seat].color), moves })}
        </small>
      </span>
    </span>
  );
}

function Accuracy({ game }: { game: ListedGame }) {
  const { t } = useTranslation('archive');
  const { white = null, black = null } = game.accuracy ?? {};
  const figures = (game.seat === null ? [white, black] : [[white, black][game.seat]]).filter(
    (figure) => typeof figure === 'number',
  );
  return (
    <span className={styles.accuracy}>
      {figures.length > 0 ? (
        <>
          <small className={styles.caption}>{t('columns.accuracy')} </small>
          <span className="notation">
            {figures.map((figure) => formatNumber(figure, ONE_DECIMAL)).join(' / ')}
          </span>
        </>
      ) : (
        game.reviewing && <small>{t('row.reviewing')}</small>
      )}
    </span>
  );
}

interface GameRowProps {
  game: ListedGame;
  selected: boolean;
  onSelect?: (selected: boolean) => void;
}

/** A ruled row, which on a phone folds into a card. */
export function GameRow({ game, selected, onSelect }: GameRowProps) {
  const { t } = useTranslation('archive');
  // A file gives a day with no time zone, and it is kept as that day in UTC.
  const date = formatDate(game.played_at, {
    dateStyle: 'medium',
    timeZone: game.mode === 'imported' ? 'UTC' : undefined,
  });
  return (
    <li className={styles.row} data-selected={selected} data-game={game.id}>
      {onSelect && (
        <label className={styles.select}>
          <input
            type="checkbox"
            aria-label={t('row.select', { game: gameTitle(game), date })}
            checked={selected}
            onChange={(event) => onSelect(event.target.checked)}
          />
        </label>
      )}
      <Result game={game} />
      <Players game={game} />
      <span className={styles.opening} title={game.opening?.name}>
        {game.variant !== 'standard'
          ? variantName(game.variant)
          : game.opening && (
              <>
                <span className="notation">{game.opening.eco}</span> <bdi>{game.opening.name}</bdi>
              </>
            )}
      </span>
      <span className={clsx(styles.terms, styles.lines)}>
        <bdi>{game.clock || game.mode !== 'imported' ? clockLabel(game.clock) : ''}</bdi>
        <small>{t(`row.modes.${game.mode}`)}</small>
      </span>
      <Accuracy game={game} />
      <time className={styles.date} dateTime={game.played_at}>
        {date}
      </time>
    </li>
  );
}

/** For the eye alone: each row reads as a whole without it. */
export function ColumnHeadings({ own }: { own: boolean }) {
  const { t } = useTranslation('archive');
  return (
    <div className={clsx(styles.row, styles.headings)} aria-hidden="true">
      <span className={styles.result}>{t('columns.result')}</span>
      <span className={styles.players}>{t(own ? 'columns.opponent' : 'columns.players')}</span>
      <span className={styles.opening}>{t('columns.opening')}</span>
      <span className={styles.terms}>{t('columns.terms')}</span>
      <span className={styles.accuracy}>{t('columns.accuracy')}</span>
      <span className={styles.date}>{t('columns.date')}</span>
    </div>
  );
}
