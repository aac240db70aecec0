import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../api';
import { ResultText } from './parts';
import { atBoard, useChange, type Board, type Result, type TournamentProps } from './queries';
import { boardTitle } from './words';
import styles from './Tournaments.module.css';

const PLAYED: Result[] = ['1-0', '1/2-1/2', '0-1'];
const KEYS: Partial<Record<string, Result | null>> = {
  '1': '1-0',
  '5': '1/2-1/2',
  '=': '1/2-1/2',
  '0': '0-1',
  '١': '1-0',
  '٥': '1/2-1/2',
  '٠': '0-1',
  '+': '+-',
  '-': '-+',
  Backspace: null,
  Delete: null,
};
const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

function focusNeighbour(group: HTMLElement, step: number): void {
  const groups = [...document.querySelectorAll<HTMLElement>('[data-results]')];
  groups[groups.indexOf(group) + step]?.querySelector('button')?.focus();
}

interface ResultButtonsProps extends TournamentProps {
  board: Board;
  shown: Result | null;
  choices?: readonly Result[];
}

/** A press enters a result and a later one, but not a double click, clears it. A key enters one and goes on to the next board. */
export function ResultButtons({ tournament, board, shown, choices = PLAYED }: ResultButtonsProps) {
  const { t } = useTranslation('tournaments');
  const change = useChange(tournament);
  const enter = (result: Result | null) =>
    change.mutate(() =>
      api.PUT('/tournaments/{id}/rounds/{round}/boards/{board}', {
        ...atBoard(tournament, board),
        body: { result },
      }),
    );
  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const [result, step] = [KEYS[event.key], STEPS[event.key]];
    if ((result === undefined && !step) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (result !== undefined) enter(result);
    if (result !== null) focusNeighbour(event.currentTarget, step ?? 1);
  }
  return (
    <div
      className={styles.results}
      role="group"
      aria-label={boardTitle(tournament, board)}
      aria-busy={change.isPending}
      data-results
      onKeyDown={onKeyDown}
    >
      {choices.map((result) => (
        <button
          key={result}
          type="button"
          aria-pressed={result === shown}
          title={t(`result.${result}`)}
          onClick={({ detail: clicks }) => clicks < 2 && enter(result === shown ? null : result)}
        >
          {PLAYED.includes(result) ? <ResultText result={result} /> : t(`result.${result}`)}
        </button>
      ))}
    </div>
  );
}
