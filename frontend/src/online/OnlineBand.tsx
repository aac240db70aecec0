import clsx from 'clsx';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLinkOrigin } from '../api';
import type { Table } from '../games';
import { Band, listNames, seatName, useTimeUntil, type GameCard } from '../scoresheet';
import { Button, copyText, Notice, Progress, Row } from '../ui';
import { useAgainstTheClock } from './rooms';
import styles from './Online.module.css';

/** The time for a first move is worth showing only near its end. */
const ABORT_SHOWN_MS = 60_000;

const seconds = (ms: number) => Math.ceil(ms / 1000);

function Invitation({ code }: { code: string }) {
  const { t } = useTranslation('online');
  const link = `${useLinkOrigin()}/join/${code}`;
  return (
    <>
      <p className="muted">{t('room.share')}</p>
      <output className={clsx('notation', styles.code)} aria-label={t('room.code')}>
        {code}
      </output>
      <a className={clsx('notation', styles.link)} href={link}>
        {link}
      </a>
      <Button variant="primary" icon="link" onClick={() => void copyText(link, t('room.copied'))}>
        {t('play:menu.copyLink')}
      </Button>
    </>
  );
}

/** A challenge for two has no seat to offer, so it shows no code. */
function Waiting({ game: { invited, seats }, code }: { game: GameCard; code: string }) {
  const { t } = useTranslation('online');
  const unanswered = invited !== null && !seats.some((seat) => seat.name === invited);
  const title = unanswered ? t('room.waitingFor', { name: invited }) : t('room.waiting');
  return (
    <Band className={styles.waiting}>
      <h2>{title}</h2>
      <Progress label={title} />
      {invited !== null && seats.length === 2 ? (
        <p className="muted">{t('room.challenged')}</p>
      ) : (
        <Invitation code={code} />
      )}
    </Band>
  );
}

function Claim({ table: { game, mine, beat, actions } }: { table: Table }) {
  const { t } = useTranslation('online');
  const left = useTimeUntil(beat?.claim_in_ms == null ? null : beat.receivedAt + beat.claim_in_ms);
  const gone = game.seats.filter(
    (seat, index) => !mine.includes(index) && !seat.bot && !beat?.present[index],
  );
  const name = listNames(gone);
  const claims = (
    <Row>
      <Button onClick={() => actions.claim('draw')}>{t('claim.draw')}</Button>
      <Button variant="primary" onClick={() => actions.claim('win')}>
        {t('claim.win')}
      </Button>
    </Row>
  );
  return (
    <Band>
      <Notice tone="accent" action={left === 0 && claims}>
        {t(left === 0 ? 'claim.now' : 'claim.soon', { name })}{' '}
        {left > 0 && (
          <span role="timer" aria-live="off">
            {t('seconds', { count: seconds(left) })}
          </span>
        )}
      </Notice>
    </Band>
  );
}

function FirstMove({ table: { game, me } }: { table: Table }) {
  const { t } = useTranslation('online');
  const left = useTimeUntil(game.receivedAt + (game.abort_in_ms ?? 0));
  if (left > ABORT_SHOWN_MS) return null;
  return (
    <Band className={styles.firstMove} role="timer">
      {t(game.turn === me ? 'firstMove.mine' : 'firstMove.theirs', {
        name: seatName(game.seats[game.turn]),
        count: seconds(left),
      })}
    </Band>
  );
}

/** What an online game may wait for: a player to come, to come back, or to make a first move. */
export default function OnlineBand({ table }: { table: Table }) {
  const { game, beat, disconnected } = table;
  const hurried = game.clock_running && !game.clock?.days;
  useEffect(() => {
    useAgainstTheClock.setState(hurried);
    return () => useAgainstTheClock.setState(false);
  }, [hurried]);
  if (game.status === 'waiting' && game.room) return <Waiting game={game} code={game.room} />;
  if (game.status !== 'playing' || disconnected) return null;
  if (game.abort_in_ms !== null) return <FirstMove table={table} />;
  return beat?.claim_in_ms == null ? null : <Claim table={table} />;
}
