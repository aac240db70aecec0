import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Schemas } from '../../api';
import { usePlanCap } from '../../app/plan';
import { arrowOf } from '../../board';
import { formatNumber, formatRelative } from '../../i18n/format';
import { isolate, LabelChip, numberedMove, reasonText } from '../../reviews';
import { Band, Sheet } from '../../scoresheet';
import { Button, confirm, ErrorNotice, Page, toastError } from '../../ui';
import { ExerciseTable } from './ExerciseTable';
import { dueCount } from './queries';
import { createSolver, isOver, type SolverState } from './solver';
import { drillJudge, type Drills } from './useDrills';
import { puzzleHref } from './usePuzzle';
import { useSolver } from './useSolver';
import styles from './Exercise.module.css';

type Drill = Schemas['Drill'];

const LEAST_SHOWN_SHARE = 0.01;

function DrillAbout({ drill: { mistake, puzzle_id, fen }, state }: { drill: Drill; state: SolverState }) {
  const { t } = useTranslation('puzzles');
  const over = isOver(state.standing);
  if (!mistake) {
    return (
      <p className={styles.about}>
        <span>{t('drills.failedPuzzle')}</span>
        {over && puzzle_id && <Link href={puzzleHref(puzzle_id)}>{t('drills.openPuzzle')}</Link>}
      </p>
    );
  }
  const best = state.end.solution?.[0];
  const other = over && best && state.tries.length > 0 && state.tries[0] !== best.uci;
  return (
    <>
      <p className={styles.about}>
        <strong>{t('drills.played', { move: isolate(numberedMove(fen, mistake.san)) })}</strong>
        <LabelChip label={mistake.label} />
        <Link href={`/review/${mistake.game_id}?ply=${mistake.ply + 1}`}>{t('drills.openGame')}</Link>
      </p>
      {over && state.end.lesson?.reasons.map((reason) => <p key={reason.code}>{reasonText(reason, fen)}</p>)}
      {over && mistake.peers && (
        <p className="muted">
          {t('drills.peers', {
            share: formatNumber(Math.max(mistake.peers.find, LEAST_SHOWN_SHARE), { style: 'percent' }),
            rating: mistake.peers.rating,
          })}
        </p>
      )}
      {other && (
        <p className="muted">{t('drills.engineChoice', { move: isolate(numberedMove(fen, best.san)) })}</p>
      )}
    </>
  );
}

export function DrillTable({ drill, drills }: { drill: Drill; drills: Drills }) {
  const { t } = useTranslation('puzzles');
  const solver = useMemo(() => createSolver(drill, drillJudge(drill)), [drill]);
  const state = useSolver(solver);
  const { lesson } = state.end;
  const returns = lesson && t('drills.returns', { when: formatRelative(lesson.due_at) });
  const due = dueCount(drills.summary);
  const planned = usePlanCap() !== undefined;

  async function retire() {
    const question = {
      title: t('drills.retire.title'),
      message: t('drills.retire.text'),
      action: t('drills.retire.action'),
    };
    if (await confirm(question)) await drills.retire(drill.id).catch(toastError);
  }

  return (
    <Page title={t('drills.title')} width="board">
      <ExerciseTable
        exercise={drill}
        solver={solver}
        state={state}
        details={{ asked: drill.mistake ? t('drills.asked') : undefined, solved: returns, shown: returns }}
        arrows={drill.mistake ? [arrowOf(drill.mistake.uci, 'played')] : undefined}
        about={<DrillAbout drill={drill} state={state} />}
        next={{ label: t('drills.next'), busy: drills.drill.isFetching, go: () => drills.next() }}
      >
        <Sheet className={styles.aside} aria-label={t('drills.due')}>
          <Band>
            <div className={styles.queue}>
              <span className="muted">
                {!planned && (due > 0 ? t('drills.left', { count: due }) : t('drills.rest.title'))}
              </span>
              <Button variant="quiet" icon="trash" onClick={() => void retire()}>
                {t('drills.retire.action')}
              </Button>
            </div>
            <ErrorNotice error={drills.drill.error} />
          </Band>
        </Sheet>
      </ExerciseTable>
    </Page>
  );
}
