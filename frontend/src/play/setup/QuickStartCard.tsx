import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { useSite, useUser } from '../../api';
import { BotPortrait } from '../../bots';
import { clockLabel, colorName, useStartGame } from '../../scoresheet';
import { Button, Loaded, Panel, Row, Stack, toastError } from '../../ui';
import { lastBot, lastClock, lastColor, useBots } from './bots';
import { NoEngine } from './NoEngine';
import { colorIn } from './pickers';
import styles from './Setup.module.css';

/** One press starts a game on the last game's terms, or for a newcomer against the gentlest bot. */
export default function QuickStartCard() {
  const { t } = useTranslation('play');
  const user = useUser();
  const bots = useBots('standard');
  const start = useStartGame();
  const engineless = useSite()?.engine === false;
  const [last, color, clock] = [
    lastBot.useValue(),
    colorIn('standard', lastColor.useValue()),
    lastClock.useValue(),
  ];
  return (
    <Panel title={t('quick.title')}>
      <Loaded query={bots}>
        {(all) => {
          const bot = (all.find(({ id }) => id === last) ?? all[0]).id;
          const play = () => start.mutate({ opponent: { bot }, color, clock }, { onError: toastError });
          return (
            <Stack>
              <div className={styles.chosen}>
                <BotPortrait bot={bot} size={96} />
                <p>{t(`bots:${bot}.about`)}</p>
              </div>
              {engineless ? (
                <NoEngine />
              ) : (
                <Row gap={3}>
                  <Button icon="resume" busy={start.isPending} onClick={play}>
                    {t('bot.start', { name: t(`bots:${bot}.name`) })}
                  </Button>
                  <small className="muted">
                    {user === null
                      ? t('quick.noAccount')
                      : `${color === 'random' ? t('setup.random') : colorName(color)} · ${clockLabel(clock)}`}
                  </small>
                </Row>
              )}
              <div className={styles.flock}>
                {all.map(({ id, rating }) => (
                  <Link key={id} href={`/play/bot?bot=${id}`} title={t(`bots:${id}.name`)}>
                    <BotPortrait bot={id} />
                    <span className="visually-hidden">{t(`bots:${id}.name`)}</span>
                    <span className="notation">{rating}</span>
                  </Link>
                ))}
              </div>
            </Stack>
          );
        }}
      </Loaded>
    </Panel>
  );
}
