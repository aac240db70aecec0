/** A tournament's facts in the reader's language. */
import i18next from 'i18next';
import type { Schemas } from '../api';
import { joinParts } from '../i18n/format';
import type { Board, Entrant, Result, Tournament } from './queries';

const t = i18next.getFixedT(null, 'tournaments');

export const nameOf = (entrant: Entrant | undefined): string =>
  entrant?.bot
    ? i18next.t(`bots:${entrant.bot}.name`, { defaultValue: entrant.name })
    : (entrant?.name ?? t('unnamed'));

export const inNameOrder = (entrants: readonly Entrant[]): Entrant[] =>
  entrants.toSorted((one, other) => nameOf(one).localeCompare(nameOf(other), i18next.language));

/** 2.5 is "2½". */
export function pointsText(points: number): string {
  return points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : String(points);
}

const UNPLAYED: Partial<Record<Result, string[]>> = {
  '+-': ['+', '−'],
  '-+': ['−', '+'],
  '--': ['−', '−'],
  bye: ['1'],
  rest: ['0'],
};

/** What White and Black each got. */
export const sidesOf = (result: Result): string[] =>
  UNPLAYED[result] ?? result.replaceAll('1/2', '½').split('-');
export const wasPlayed = (result: Result | null): boolean => result !== null && !UNPLAYED[result];
export const sitsAt = (board: Board, number: number | null): boolean =>
  number !== null && (board.white === number || board.black === number);

export function boardTitle({ numbered }: Tournament, board: Pick<Board, 'white' | 'black'>): string {
  return joinParts(
    [nameOf(numbered[board.white]), board.black !== null && nameOf(numbered[board.black])],
    ' – ',
  );
}

type Card = Pick<Schemas['TournamentCard'], 'format' | 'venue' | 'status' | 'rounds' | 'rounds_paired'>;

export const kindText = ({ format, venue }: Card): string =>
  joinParts([t(`format.${format}`), t(`venue.${venue}`)]);

export function stageText({ status, format, rounds, rounds_paired: round }: Card): string {
  if (status !== 'running' || format === 'arena') return t(`status.${status}`);
  return rounds ? t('roundOf', { round, rounds }) : t('round', { round });
}

export interface Seating {
  board: Board;
  color: 'white' | 'black';
  opponent: Entrant | undefined;
  score: string | undefined;
}

/** Where each player sat: `seatings(tournament)(round, entrant)`. */
export function seatings({ boards, numbered }: Tournament) {
  const seats = new Map<string, Seating>();
  for (const board of boards) {
    const [white, black] = board.result ? sidesOf(board.result) : [];
    const opponent = board.black === null ? undefined : numbered[board.black];
    seats.set(`${board.round} ${board.white}`, { board, color: 'white', opponent, score: white });
    seats.set(`${board.round} ${board.black}`, {
      board,
      color: 'black',
      opponent: numbered[board.white],
      score: black,
    });
  }
  return (round: number, entrant: Entrant) => seats.get(`${round} ${entrant.number}`);
}

/** Of a player who has no opponent in a round. */
export function absenceText(entrant: Entrant, round: number, seat: Seating | undefined): string {
  const bye = entrant.byes[round] as Schemas['Bye'] | undefined;
  return seat ? t('bye.given') : bye ? t(`bye.${bye}`) : t('bye.absent');
}

export const roundsUpTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
