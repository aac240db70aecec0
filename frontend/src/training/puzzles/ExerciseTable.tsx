import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Schemas } from '../../api';
import { BackToPlan } from '../../app/plan';
import { Board, sideToMove, type BoardArrow, type BoardBadge } from '../../board';
import { Action, Actions, Band, MoveList, positionAt, Sheet, useStepping } from '../../scoresheet';
import { BoardLayout, Button, ErrorNotice, useShortcuts, useStacked } from '../../ui';
import { isOver, type Solver, type SolverState, type Standing } from './solver';
import { usePlanStep } from './usePlanStep';
import { Verdict } from './Verdict';

interface ExerciseTableProps {
  exercise: Schemas['Exercise'];
  solver: Solver;
  state: SolverState;
  details: Partial<Record<Standing, string>>;
  /** Drawn on the position that is asked about. */
  arrows?: readonly BoardArrow[];
  /** Under the verdict: where the exercise comes from, and what it teaches. */
  about: ReactNode;
  next: { label: string; busy: boolean; go: () => void };
  /** A day's plan counts each of its moves, and not the exercise as one. */
  countsMoves?: boolean;
  /** Under the sheet. */
  children?: ReactNode;
}

/** A board and its sheet, for a puzzle or a drill. It stays mounted from one to the next, and so does a 3D scene. */
export function ExerciseTable(props: ExerciseTableProps) {
  const { exercise, solver, state, next } = props;
  const { t } = useTranslation('puzzles');
  const [, navigate] = useLocation();
  const stacked = useStacked();
  const [flipped, setFlipped] = useState(false);
  const flip = () => setFlipped(!flipped);
  const { ply, count, go } = useStepping(state.plies.length);
  const follow = useEffectEvent(() => go(count));
  useEffect(() => follow(), [state.plies]);

  const side = sideToMove(exercise.fen);
  const over = isOver(state.standing);
  const open = !over && !state.busy && ply === count;
  const position = positionAt({ start_fen: exercise.start_fen, start_check: null, plies: state.plies }, ply);
  const asked = position.fen === exercise.fen;
  const hint = () => void solver.askHint();
  const worth = props.countsMoves ? Math.max(1, state.tries.length) : 1;
  const step = usePlanStep(exercise.fen, over ? worth : 0);
  useShortcuts({ f: flip, h: open ? hint : undefined, n: step?.done ? undefined : next.go });

  const badges: BoardBadge[] = [];
  const landed = position.lastMove?.changes[0].to;
  if (landed && position.lastMove === state.refused) {
    badges.push({ square: landed, glyph: '×', tone: 'error', label: t('standing.wrong') });
  } else if (landed && state.standing === 'solved' && ply === count) {
    badges.push({ square: landed, glyph: '✓', tone: 'best', label: t('standing.solved') });
  }
  const analysis = new URLSearchParams({ fen: exercise.fen, variant: exercise.variant, color: side });

  const actions = (
    <Actions>
      {over ? (
        <>
          <Action icon="repeat" label={t('retry')} onClick={() => void solver.start()} />
          <Action icon="branch" label={t('analyse')} onClick={() => navigate(`/analysis?${analysis}`)} />
        </>
      ) : (
        <>
          <Action icon="hint" label={t('hint')} disabled={!open || Boolean(state.hint)} onClick={hint} />
          <Action
            icon="eye"
            label={t('solution')}
            disabled={state.busy}
            onClick={() => void solver.giveUp()}
          />
          <Action icon="forward" label={t('skip')} disabled={next.busy || step?.done} onClick={next.go} />
        </>
      )}
    </Actions>
  );

  return (
    <BoardLayout
      board={
        <Board
          {...position}
          check={asked ? exercise.check : position.check}
          legal={open ? state.legal : []}
          orientation={flipped === (side === 'white') ? 'black' : 'white'}
          movable={open ? side : null}
          onMove={(move) => void solver.play(move)}
          onFlip={flip}
          arrows={asked ? props.arrows : undefined}
          badges={badges}
          highlights={open && state.hint ? [state.hint] : undefined}
          fill={!stacked}
        />
      }
    >
      <Sheet data-open={open}>
        <Band>
          <Verdict state={state} side={side} details={props.details} />
          <ErrorNotice error={state.error} />
          {step?.done && <BackToPlan wide />}
          {over && !step?.done && (
            <Button variant="primary" wide busy={next.busy} onClick={next.go}>
              {next.label}
            </Button>
          )}
        </Band>
        {stacked && actions}
        <Band>
          {step && <small className="muted">{t('planStep', { place: step.place, cap: step.cap })}</small>}
          {props.about}
        </Band>
        <MoveList plies={state.plies} startFen={exercise.start_fen} ply={ply} onSelect={go} />
        {!stacked && actions}
      </Sheet>
      {props.children}
    </BoardLayout>
  );
}
