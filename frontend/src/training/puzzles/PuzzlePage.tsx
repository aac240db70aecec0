import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { ApiError, type Schemas } from '../../api';
import { BackToPlan, usePlanCap } from '../../app/plan';
import { LevelQuestion } from '../../games';
import { Band, Sheet } from '../../scoresheet';
import { EmptyState, ErrorNotice, ErrorState, LinkButton, Loading, Page, Panel } from '../../ui';
import { ExerciseTable } from './ExerciseTable';
import { PuzzleAbout } from './PuzzleAbout';
import { PuzzleFilters } from './PuzzleFilters';
import { usePuzzleRecord } from './queries';
import { RecentResults, Standings } from './Record';
import { createSolver, isOver } from './solver';
import { puzzleJudge, usePuzzle } from './usePuzzle';
import { useSolver } from './useSolver';
import styles from './Exercise.module.css';

interface PuzzleTableProps {
  puzzle: Schemas['Puzzle'];
  next: ReturnType<typeof usePuzzle>['next'];
}

function outcomeOf(attempt: Schemas['PuzzleAttempt'] | null | undefined): string {
  if (!attempt?.solved) return 'failed';
  return attempt.hinted ? 'hinted' : 'clean';
}

function PuzzleTable({ puzzle, next }: PuzzleTableProps) {
  const { t } = useTranslation('puzzles');
  const solver = useMemo(
    () => createSolver(puzzle, puzzleJudge(puzzle.id), { attempt: puzzle.attempt }),
    [puzzle],
  );
  const state = useSolver(solver);
  const record = usePuzzleRecord().data;
  const { attempt } = state.end;
  const go = (rechosen = false) => next.isPending || next.mutate({ current: puzzle.id, rechosen });
  const outcome = t(`outcome.${puzzle.attempt ? 'again' : outcomeOf(attempt)}`);

  return (
    <Page title={t('title')} width="board">
      <ExerciseTable
        exercise={puzzle}
        solver={solver}
        state={state}
        details={{ asked: t(attempt ? 'detail.unrated' : 'detail.asked'), solved: outcome }}
        about={<PuzzleAbout puzzle={puzzle} attempt={isOver(state.standing) ? attempt : null} />}
        next={{ label: t('next'), busy: next.isPending, go: () => go() }}
      >
        <Sheet className={styles.aside} aria-label={t('record.title')}>
          <LevelQuestion onAnswer={() => go()} />
          {record && (
            <Band>
              <Standings record={record} change={puzzle.attempt ? undefined : attempt?.rating_change} />
              <RecentResults recent={record.recent} />
            </Band>
          )}
          <Band>
            <PuzzleFilters onChange={go} />
            <ErrorNotice error={next.error} />
          </Band>
        </Sheet>
      </ExerciseTable>
    </Page>
  );
}

export default function PuzzlePage() {
  const { t } = useTranslation('puzzles');
  const { id } = useParams<{ id?: string }>();
  const { puzzle, next } = usePuzzle(id);
  const planned = usePlanCap() !== undefined;
  const error = id ? puzzle.error : next.error;
  if (!error) return puzzle.data ? <PuzzleTable puzzle={puzzle.data} next={next} /> : <Loading />;

  const absent = error instanceof ApiError && !error.passing;
  const choose = (rechosen = false) => next.mutate({ rechosen });
  return (
    <Page title={t('title')} width="narrow">
      {!absent && <ErrorState error={error} onRetry={id ? puzzle.refetch : () => choose()} />}
      {absent && id && (
        <EmptyState
          icon="search"
          title={t('missing')}
          action={<LinkButton href="/puzzles">{t('next')}</LinkButton>}
        />
      )}
      {absent && !id && (
        <Panel>
          <EmptyState icon="check" title={t('noneLeft.title')} action={planned && <BackToPlan />}>
            {t('noneLeft.text')}
          </EmptyState>
          <PuzzleFilters onChange={choose} />
        </Panel>
      )}
    </Page>
  );
}
