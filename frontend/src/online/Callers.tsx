import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { useLive, useLiveRefetch, useUser } from '../api';
import { gameTitle, seatsOf, type Game } from '../scoresheet';
import { IconButton, LinkButton } from '../ui';
import { Challenge } from './Challenge';
import { CHALLENGES, useAgainstTheClock, useChallenges } from './rooms';
import styles from './Online.module.css';

/** This page lists challenges itself. */
const TODAY = '/';

/** On any page: a challenge, or a game of mine that is starting without me. */
export default function Callers() {
  const { t } = useTranslation('online');
  const [path] = useLocation();
  const user = useUser();
  const [dismissed, setDismissed] = useState<string[]>([]);
  const [starting, setStarting] = useState<Game>();
  useLiveRefetch('challenges', CHALLENGES);
  useLive<{ game: Game }>('game', ({ game }) => {
    const fresh = game.mode === 'online' && game.status === 'playing' && game.ply_count < game.seats.length;
    if (fresh && seatsOf(game, user).length > 0) setStarting(game);
    else if (game.id === starting?.id) setStarting(undefined);
  });
  if (starting && path === `/game/${starting.id}`) setStarting(undefined);
  const busy = useAgainstTheClock();
  const room = useChallenges().find(({ id }) => !busy && !dismissed.includes(id));

  const card = (id: string, content: ReactNode) => (
    <div className={styles.caller}>
      {content}
      <IconButton
        icon="close"
        label={t('challenges.later')}
        onClick={() => setDismissed([...dismissed, id])}
      />
    </div>
  );
  return (
    <div aria-live="polite">
      {starting && !dismissed.includes(starting.id)
        ? card(
            starting.id,
            <div className={styles.challenge}>
              <p>
                <b>{t('starting.title')}</b>
                <small>{gameTitle(starting)}</small>
              </p>
              <LinkButton href={`/game/${starting.id}`} variant="primary">
                {t('starting.action')}
              </LinkButton>
            </div>,
          )
        : room && path !== TODAY && card(room.id, <Challenge room={room} />)}
    </div>
  );
}
