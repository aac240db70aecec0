/** What a visitor sees first: what the site is, the board, and one button that starts a game. */
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { api, call, useSite } from '../api';
import { BotPortrait } from '../bots';
import { useStartGame } from '../scoresheet/useGame';
import { Button, Icon, toastError } from '../ui';
import styles from './Landing.module.css';
import { Showpiece } from './Showpiece';

/** Counted from the weakest: a bot that a newcomer can beat, and has to try to. */
const FIRST_OPPONENT = 1;
const BIRDS = ['wren', 'finch', 'magpie', 'jay', 'heron', 'kestrel', 'raven', 'albatross'];
const POINTS = [
  { key: 'play', icon: 'play', href: '/play' },
  { key: 'review', icon: 'graph', href: '/library' },
  { key: 'train', icon: 'train', href: '/train' },
] as const;

/** Against a bot, or for two at this screen while the site has no engine. */
function useFirstGame(withEngine: boolean) {
  const startGame = useStartGame();
  return useMutation({
    mutationKey: ['first-game'],
    mutationFn: async () => {
      const bot = withEngine ? (await call(api.GET('/bots'))).bots[FIRST_OPPONENT].id : undefined;
      return startGame.mutateAsync({ opponent: bot ? { bot } : { local: true }, color: 'white' });
    },
    onError: toastError,
  });
}

export default function Landing() {
  const { t } = useTranslation('landing');
  const withEngine = useSite()?.engine !== false;
  const firstGame = useFirstGame(withEngine);
  useEffect(() => {
    document.title = t('title');
  }, [t]);
  return (
    <div className={styles.landing}>
      <div className={styles.hero}>
        <div className={styles.pitch}>
          <h1>{t('heading')}</h1>
          <p className={styles.lead}>{t('lead')}</p>
          <div className={styles.dial}>
            <Button
              variant="primary"
              className={styles.start}
              busy={firstGame.isPending}
              onClick={() => firstGame.mutate()}
            >
              {t('start')}
            </Button>
          </div>
          <p className={styles.note}>{t(withEngine ? 'note' : 'noteWithoutEngine')}</p>
        </div>
        <Showpiece />
      </div>
      <ul className={styles.points}>
        {POINTS.map(({ key, icon, href }) => (
          <li key={key}>
            <Icon name={icon} size={28} />
            <h2>
              <Link href={href}>{t(`points.${key}.title`)}</Link>
            </h2>
            <p className="muted">{t(`points.${key}.text`)}</p>
          </li>
        ))}
      </ul>
      <section className={styles.birds}>
        <h2>{t('birds')}</h2>
        <ul>
          {BIRDS.map((id) => (
            <li key={id}>
              <BotPortrait bot={id} size={72} />
              <strong>{t(`bots:${id}.name`)}</strong>
              <span className="muted">{t(`bots:${id}.style`)}</span>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
