import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Schemas } from '../api';
import { arrowOf, Board } from '../board';
import { isolate } from '../i18n/format';
import { Band, positionAt, Sheet } from '../scoresheet';
import { BoardLayout, Button, Dock, ErrorNotice, ErrorState, LinkButton, Row, useStacked } from '../ui';
import { Remark } from './Remark';
import { useStep } from './useStep';
import { lessonName } from './words';
import styles from './Learn.module.css';

const EMPTY_BOARD = { start_fen: '8/8/8/8/8/8/8/8 w - - 0 1', start_check: null };

interface StepTableProps {
  lesson: Schemas['CourseLesson'];
  /** From 1. */
  step: number;
  onStep: (step: number) => void;
  /** Shown once it is solved. */
  onward: ReactNode;
}

function StepDots({ lesson, step, onStep }: Omit<StepTableProps, 'onward'>) {
  const { t } = useTranslation('learn');
  return (
    <nav className={styles.dots} aria-label={t('step.all')}>
      {lesson.steps.map((done, index) => (
        <button
          key={index}
          type="button"
          data-done={done}
          aria-current={index + 1 === step && 'step'}
          aria-label={t(done ? 'step.numberDone' : 'step.number', { number: index + 1 })}
          onClick={() => onStep(index + 1)}
        />
      ))}
    </nav>
  );
}

export function StepTable({ lesson, step, onStep, onward }: StepTableProps) {
  const { t } = useTranslation('learn');
  const stacked = useStacked();
  const { opened, current, plies, moveCount, slip, open, error, play, askHint } = useStep(lesson.id, step);
  const stars = current?.stars.filter((square) => square !== plies.at(-1)?.changes[0].to) ?? [];
  const hint = open ? current?.hint : null;
  const shorter = current?.fewest && current.fewest < moveCount ? current.fewest : 0;

  const task = (
    <p className={styles.task} aria-live="polite">
      {t(`steps:${lesson.id}.${step}`)}
      {stars.length > 0 && (
        <span className="visually-hidden"> {t('step.stars', { squares: isolate(stars.join(' ')) })}</span>
      )}
    </p>
  );
  const answer = (
    <Band className={styles.answer}>
      {current?.solved ? (
        <Remark mood="right" title={t('step.solved')}>
          {shorter > 0 && t('step.shorter', { count: shorter })}
        </Remark>
      ) : (
        <Remark mood={slip ? 'wrong' : 'plain'}>
          {slip ? t(`slips.${slip}`) : t(hint ? 'step.hinted' : moveCount ? 'step.more' : 'step.how')}
          {hint && <span className="visually-hidden"> {isolate(hint)}</span>}
        </Remark>
      )}
      {current?.solved ? (
        onward
      ) : (
        <Button icon="hint" busy={!open} onClick={askHint}>
          {t('hint')}
        </Button>
      )}
    </Band>
  );

  return (
    <BoardLayout
      className={styles.lesson}
      above={stacked && task}
      foot={stacked && <Dock>{answer}</Dock>}
      board={
        <Board
          {...positionAt({ ...(current ?? EMPTY_BOARD), plies }, plies.length)}
          legal={open ? current?.legal_plies : []}
          movable={open ? 'white' : null}
          onMove={play}
          circles={stars.map((square) => ({ square, kind: 'star' }))}
          arrows={hint ? [arrowOf(hint, 'hint')] : undefined}
          view="2d"
          fill={!stacked}
        />
      }
    >
      <Sheet data-open={open}>
        <Band>
          <Row className={styles.heading}>
            <h2>{lessonName(lesson.id)}</h2>
            <StepDots {...{ lesson, step, onStep }} />
          </Row>
          {!stacked && task}
          {opened.isError && <ErrorState error={opened.error} onRetry={opened.refetch} />}
          <ErrorNotice error={error} />
        </Band>
        {!stacked && answer}
        <Band>
          <LinkButton href="/learn" variant="quiet" icon="back">
            {t('course.all')}
          </LinkButton>
        </Band>
      </Sheet>
    </BoardLayout>
  );
}
