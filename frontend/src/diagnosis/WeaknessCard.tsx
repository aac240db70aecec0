import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { hrefWith } from '../archive';
import { formatNumber } from '../i18n/format';
import { isolate, lineText, numberedMove } from '../reviews';
import { openingName, useStartGame } from '../scoresheet';
import { Button, LinkButton, Row, toastError } from '../ui';
import type { Weakness } from './queries';
import { trainingFor } from './training';
import styles from './Diagnosis.module.css';

/** All that numbering needs of a game's start. */
const WHITE_FIRST = '';
const EXAMPLES = 3;

const oneDecimal = (value: number) =>
  formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const rate = ({ events, chances }: Weakness['all']) =>
  formatNumber(events / Math.max(chances, 1), { style: 'percent', maximumSignificantDigits: 2 });

/** Mine and my peers': the points scored in a line, and else how often it happened. */
function figuresOf({ habit, all: { chances, events, expected } }: Weakness): [number, number] {
  return habit === 'opening_line' ? [(chances - events) / 2, (chances - expected) / 2] : [events, expected];
}

function Comparison({ weakness }: { weakness: Weakness }) {
  const { t } = useTranslation('diagnosis');
  const figures = figuresOf(weakness);
  return (
    <dl className={styles.comparison}>
      {figures.map((figure, index) => (
        <div key={index} style={{ '--share': figure / Math.max(...figures) } as CSSProperties}>
          <dt>{t(index === 0 ? 'you' : 'peers')}</dt>
          <dd className={styles.bar} aria-hidden="true" />
          <dd className="notation">
            {formatNumber(figure, { maximumFractionDigits: index === 0 || figure < 10 ? 1 : 0 })}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Evidence({ weakness: { game_ids, moments, all, line } }: { weakness: Weakness }) {
  const { t } = useTranslation('diagnosis');
  const games = game_ids.length;
  return (
    <div className={styles.evidence}>
      <Link href={hrefWith('/games', { ids: game_ids.join() })}>
        {t(games < all.games_with_events ? 'seeLatest' : 'seeGames', { games })}
      </Link>
      {!line && moments.length > 0 && (
        <span>
          {t('examples')}
          {moments.slice(0, EXAMPLES).map(({ game_id, ply, san }) => (
            <Link key={game_id} className="notation" href={`/review/${game_id}?ply=${ply + 1}`}>
              {numberedMove(WHITE_FIRST, san, ply)}
            </Link>
          ))}
        </span>
      )}
    </div>
  );
}

function Actions({ weakness, leading }: { weakness: Weakness; leading: boolean }) {
  const { t } = useTranslation('diagnosis');
  const start = useStartGame();
  return (
    <Row className={styles.actions}>
      {trainingFor(weakness).map((way, index) => {
        const variant = index > 0 ? 'quiet' : leading ? 'primary' : 'secondary';
        return 'href' in way ? (
          <LinkButton key={way.label} variant={variant} href={way.href}>
            {t(`train.${way.label}`)}
          </LinkButton>
        ) : (
          <Button
            key={way.label}
            variant={variant}
            busy={start.isPending}
            onClick={() => start.mutate(way.game(), { onError: toastError })}
          >
            {t(`train.${way.label}`)}
          </Button>
        );
      })}
    </Row>
  );
}

function wordsOf({ line }: Weakness) {
  if (!line) return {};
  const last = line.san.length - 1;
  const numbered = (san: string) => isolate(numberedMove(WHITE_FIRST, san, last));
  return {
    move: numbered(line.san[last]),
    line: isolate(lineText(WHITE_FIRST, line.san)),
    better: line.better && numbered(line.better.san),
  };
}

export function WeaknessCard({ weakness, leading }: { weakness: Weakness; leading: boolean }) {
  const { t } = useTranslation('diagnosis');
  const { habit, standing, peer_points, trend, line } = weakness;
  const words = wordsOf(weakness);
  return (
    <li className={styles.card} data-standing={standing}>
      <h3>{t(`habits.${habit}.says`, words)}</h3>
      <p className={styles.cost}>
        <b className="notation">{oneDecimal(weakness.points)}</b> {t('unit')}
      </p>
      <p>
        {line?.opening && (
          <>
            <bdi>{openingName(line.opening)}</bdi>.{' '}
          </>
        )}
        {t(`habits.${habit}.evidence`, { ...weakness.all, ...words, score: figuresOf(weakness)[0] })}{' '}
        {words.better && t('better', { move: words.better })}
      </p>
      <Comparison weakness={weakness} />
      <p className="muted">
        {t(`standing.${standing}`)}{' '}
        {peer_points !== null && t('peerPoints', { points: oneDecimal(peer_points) })}{' '}
        {t(`trend.${trend}`, { earlier: rate(weakness.earlier), later: rate(weakness.later) })}
      </p>
      <Evidence weakness={weakness} />
      <Actions weakness={weakness} leading={leading} />
    </li>
  );
}
