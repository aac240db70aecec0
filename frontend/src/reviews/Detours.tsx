/** The commentary while the board has left the game. */
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '../api';
import { playSound } from '../board';
import { formatNumber } from '../i18n/format';
import type { Ply } from '../scoresheet';
import { Button, ErrorNotice } from '../ui';
import { isolate, moveInLine, numberedMove } from './notation';
import { reasonText } from './reasonText';
import type { Reason, ReviewedMove } from './types';
import type { Walk } from './useWalk';
import styles from './Commentary.module.css';

function Return({ walk }: { walk: Walk }) {
  const { t } = useTranslation('reviews');
  return (
    <Button icon="undo" onClick={walk.back}>
      {t('line.return')}
    </Button>
  );
}

export function LineDetour({ walk, reason, follows }: { walk: Walk; reason?: Reason; follows: boolean }) {
  const { t } = useTranslation('reviews');
  const kind = reason?.code.startsWith('avoids_') ? 'rival' : follows ? 'follows' : 'instead';
  return (
    <>
      <h2>{t(`line.${kind}`)}</h2>
      <p className={`notation ${styles.line}`}>
        {walk.away.data?.plies.map((ply, offset) => (
          <button
            key={offset}
            type="button"
            aria-current={offset + 1 === walk.steps.ply || undefined}
            onClick={() => walk.steps.go(offset + 1)}
          >
            {moveInLine(walk.fenBefore, ply.san, offset)}
          </button>
        ))}
      </p>
      <ErrorNotice error={walk.away.error} />
      <div className={styles.buttons} data-dock>
        <Return walk={walk} />
      </div>
    </>
  );
}

type Outcome = 'choose' | 'checking' | 'best' | 'accepted' | 'same' | 'refused';

function outcomeOf(walk: Walk, move: ReviewedMove, attempt?: Ply): Outcome {
  if (!attempt) return 'choose';
  if (attempt.uci === move.best) return 'best';
  if (attempt.uci === move.uci) return 'same';
  const verdict = walk.trial.data?.verdict;
  return !verdict ? 'checking' : verdict.accepted ? 'accepted' : 'refused';
}

export function TryDetour({ walk, move, attempt }: { walk: Walk; move: ReviewedMove; attempt?: Ply }) {
  const { t } = useTranslation('reviews');
  const engine = useSite()?.engine;
  const outcome = outcomeOf(walk, move, attempt);
  const solved = outcome === 'best' || outcome === 'accepted';
  const failed = outcome === 'same' || outcome === 'refused';
  useEffect(() => {
    if (solved || failed) playSound(solved ? 'right' : 'wrong');
  }, [solved, failed]);

  const verdict = outcome === 'refused' ? walk.trial.data?.verdict : undefined;
  const numbered = (san: string) => isolate(numberedMove(walk.fenBefore, san));
  const words = {
    context: move.color,
    played: numbered(move.san),
    best: numbered(move.best_san),
    move: attempt && numbered(attempt.san),
    loss: formatNumber(verdict?.loss ?? 0, { maximumFractionDigits: 1 }),
  };
  const error = walk.away.error ?? (outcome === 'checking' ? walk.trial.error : null);
  return (
    <>
      <h2 data-solved={solved}>{t(`try.${outcome}.title`, words)}</h2>
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        <p>
          {outcome === 'checking' && engine === false ? t('try.noEngine') : t(`try.${outcome}.text`, words)}{' '}
          {verdict?.reasons.map((reason) => reasonText(reason, walk.fenBefore)).join(' ')}
        </p>
      )}
      <div className={styles.buttons} data-dock>
        {(failed || error) && (
          <Button variant="primary" onClick={walk.tryAgain}>
            {t('try.another')}
          </Button>
        )}
        <Return walk={walk} />
      </div>
    </>
  );
}
