/** What a visitor sees first: what the site is, the board, and one button that starts a game. */
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useSite } from '../api';
import { BotPortrait } from '../bots';
import { PlayNow } from '../games';
import { Icon, LinkButton } from '../ui';
import styles from './Landing.module.css';
import { Showpiece } from './Showpiece';

const BIRDS = ['wren', 'finch', 'magpie', 'jay', 'heron', 'kestrel', 'raven', 'albatross', 'starling'];
const POINTS = [
  { key: 'play', icon: 'play', href: '/play' },
  { key: 'diagnosis', icon: 'graph', href: '/import' },
  { key: 'plan', icon: 'today', href: '/train' },
  { key: 'course', icon: 'board', href: '/learn' },
] as const;
/** scripts/draw-images.js draws these, in each language. */
const PICTURES = ['review', 'class', 'tournament'];

export default function Landing() {
  const { t } = useTranslation('landing');
  const site = useSite();
  const withEngine = site?.engine !== false;
  const guests = site?.guests !== false;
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
            {guests ? (
              <PlayNow className={styles.start} withEngine={withEngine}>
                {t('start')}
              </PlayNow>
            ) : (
              <LinkButton href="/sign-up" variant="primary" className={styles.start}>
                {t('accounts:signUp.title')}
              </LinkButton>
            )}
          </div>
          {guests && (
            <p className={styles.note}>
              {t(
                !withEngine ? 'noteWithoutEngine' : site?.sign_up === 'closed' ? 'noteWithoutSignUp' : 'note',
              )}
            </p>
          )}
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
      {PICTURES.map((name) => (
        <section key={name} className={styles.scene}>
          <div>
            <h2>{t(`scenes.${name}.title`)}</h2>
            <p className="muted">{t(`scenes.${name}.text`)}</p>
          </div>
          <img
            src={`/pictures/${name}-${t('picturesIn')}.webp`}
            alt={t(`scenes.${name}.picture`)}
            width={1120}
            height={660}
            loading="lazy"
          />
        </section>
      ))}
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
