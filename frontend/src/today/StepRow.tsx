import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { FOLLOWING_BOT } from '../games';
import { formatNumber } from '../i18n/format';
import { useStartGame, type TimeControl } from '../scoresheet';
import { Button, Icon, LinkButton, toastError } from '../ui';
import type { Step } from './useSteps';
import styles from './Today.module.css';

interface StepRowProps {
  step: Step;
  number: number;
  /** The first that is not done. */
  next: boolean;
  /** Of the game that it starts. */
  clock: TimeControl;
}

function Action({ step: { title, count, done, href, review }, next, clock }: StepRowProps) {
  const { t } = useTranslation('today');
  const [, navigate] = useLocation();
  const start = useStartGame();
  const variant = next ? 'primary' : 'secondary';
  const label = (action: 'start' | 'resume' | 'play' | 'review') => (
    <>
      {t(`plan.${action}`)} <span className="visually-hidden">{title}</span>
    </>
  );
  async function play() {
    const game = await start.mutateAsync({
      opponent: { bot: FOLLOWING_BOT },
      color: 'random',
      rated: false,
      clock,
    });
    if (game) navigate(`/game/${game.id}?plan=1`, { replace: true });
  }

  if (done >= count) return review && <LinkButton href={review}>{label('review')}</LinkButton>;
  return href ? (
    <LinkButton href={href} variant={variant}>
      {label(done > 0 || review ? 'resume' : 'start')}
    </LinkButton>
  ) : (
    <Button variant={variant} busy={start.isPending} onClick={() => void play().catch(toastError)}>
      {label('play')}
    </Button>
  );
}

export function StepRow(props: StepRowProps) {
  const { t } = useTranslation('today');
  const { title, detail, count, done } = props.step;
  const finished = done >= count;
  return (
    <li className={styles.step} data-done={finished || undefined}>
      <span className={styles.number} aria-hidden>
        {finished ? <Icon name="check" /> : formatNumber(props.number)}
      </span>
      <div className={styles.words}>
        <h3>{title}</h3>
        <p>{detail}</p>
        {(finished || count > 1) && (
          <p className={styles.tally}>
            {finished ? t('plan.done') : t('plan.doneOf', { part: done, whole: count })}
          </p>
        )}
      </div>
      <Action {...props} />
    </li>
  );
}
