/** A review in a few sentences. To an onlooker they tell how well the game was played, and where it was decided. */
import i18next from 'i18next';
import type { Side } from '../board';
import { isolate as isolateName } from '../i18n/format';
import { seatName, winnersOf, type Game } from '../scoresheet';
import { chancesAround, percentText } from './chances';
import { isError } from './labels';
import { mySummary } from './mySummary';
import { isolate, numberedMove } from './notation';
import type { Review } from './types';

const t = i18next.getFixedT(null, 'reviews');
const SIDES = ['white', 'black'] as const;

function playSentence(game: Game, review: Review): string {
  const accuracy = SIDES.map((side) => review.accuracy[side]);
  const winner = winnersOf(game).at(0);
  const lead = winner ?? ((accuracy[0] ?? 0) >= (accuracy[1] ?? 0) ? 0 : 1);
  const [own, other] = [accuracy[lead], accuracy[1 - lead]];
  if (own === null || other === null) return t('summary.short');
  const outcome = winner === undefined ? (game.result ? 'drawn' : 'open') : own < other ? 'wonAnyway' : 'won';
  return t(`summary.${outcome}`, {
    name: isolateName(seatName(game.seats[lead])),
    opponent: isolateName(seatName(game.seats[1 - lead])),
    own: percentText(own),
    other: percentText(other),
  });
}

function turnSentence(game: Game, review: Review): string {
  const winner = winnersOf(game).at(0);
  const moves = review.moves.map((move, index) => ({ ...move, index, seat: SIDES.indexOf(move.color) }));
  const errors = moves.filter((move) => isError(move.label)).sort((a, b) => b.loss - a.loss);
  const decisive = errors.find((move) => winner !== undefined && move.seat !== winner);
  const brilliant = moves.find((move) => move.label === 'brilliant');
  const slight = !errors.some((move) => move.label !== 'inaccuracy');
  const told = (slight && brilliant) || decisive || errors.at(0);
  if (!told) return t('summary.clean');
  return t(`summary.${told === brilliant ? 'brilliant' : told === decisive ? 'costliest' : 'swing'}`, {
    name: isolateName(seatName(game.seats[told.seat])),
    move: isolate(numberedMove(game.start_fen, told.san, told.index)),
    ...chancesAround(review, told.index),
  });
}

/** Paragraphs. `me` is the side that the reader played, if any. */
export function summaryOf(game: Game, review: Review, me?: Side): string[] {
  if (!me) return [`${playSentence(game, review)} ${turnSentence(game, review)}`];
  const seat = SIDES.indexOf(me);
  const winner = winnersOf(game).at(0);
  return mySummary({
    review,
    me,
    startFen: game.start_fen,
    outcome: winner === undefined ? (game.result ? 'drawn' : 'open') : winner === seat ? 'won' : 'lost',
    opponent: isolateName(seatName(game.seats[1 - seat])),
  });
}
