import type { Side } from '../board';
import { seatsOf, type Game } from '../scoresheet';

/** The side that a finished game is looked at from: the reader's own, or else its owner's, or else White. */
export function sidePlayed(game: Game, user: Parameters<typeof seatsOf>[1]): Side {
  const seats = seatsOf(game, user);
  return (seats.length === 1 ? seats[0] : game.owner_seat) === 1 ? 'black' : 'white';
}

/** The side that the reader played, here or in a game that they imported. */
export function mySide(game: Game, user: Parameters<typeof seatsOf>[1]): Side | undefined {
  const imported = user && game.owner_id === user.id && typeof game.owner_seat === 'number';
  return seatsOf(game, user).length === 1 || imported ? sidePlayed(game, user) : undefined;
}
