import { expect, test } from 'vitest';
import { clockFace, timeLeft } from './clock';

test.each([
  [0, '0:00.0'],
  [9_999, '0:09.9'],
  [10_000, '0:10'],
  [599_999, '9:59'],
  [3_723_000, '1:02:03'],
])('%i ms reads %s, never more than is left', (ms, face) => {
  expect(clockFace(ms)).toBe(face);
});

test('only the mover’s clock runs, after the countdown, and down to zero', () => {
  const seats = [{ clock_ms: 5000 }, { clock_ms: 5000 }];
  const game = {
    status: 'playing',
    clock_running: true,
    turn: 0,
    seats,
    receivedAt: 1000,
    starts_in_ms: 3000,
  };
  expect([3999, 4500, 20_000].map((now) => timeLeft(game, 0, now))).toEqual([5000, 4500, 0]);
  expect(timeLeft(game, 1, 4500)).toBe(5000);
  expect(timeLeft({ ...game, clock_running: false }, 0, 4500)).toBe(5000);
});
