import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { cli, PROGRAM } from '../support/index.js';

const SHUFFLED = 'rkrbbnqn/pppppppp/8/8/8/8/PPPPPPPP/BNRBQKRN w KQkq - 0 1';
const CASTLES = 'r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 9';

async function predict(questions, ...args) {
  const input = questions.map((one) => (typeof one === 'string' ? one : JSON.stringify(one))).join('\n');
  const { code, stdout, stderr } = await cli(['predict', ...args], { input });
  return { code, stderr, answers: stdout.split('\n').filter(Boolean).map(JSON.parse) };
}

test('every legal move gets a chance, and the chances depend on the rating', async () => {
  const { code, answers } = await predict([
    { moves: ['e2e4'], rating: 1000 },
    { moves: ['e2e4'], rating: 2200, opponent_rating: 2100 },
    { moves: ['e2e4'], rating: 1000 },
  ]);
  expect(code).toBe(0);
  const [weak, strong, again] = answers.map(({ moves }) => moves);
  const chances = Object.values(weak);
  expect(chances).toHaveLength(20);
  expect(Math.min(...chances)).toBeGreaterThan(0);
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 4);
  expect(Object.keys(weak)[0]).toBe('e7e5');
  expect(strong.c7c5).toBeGreaterThan(weak.c7c5);
  expect(again).toEqual(weak);
});

test('castling is written king onto rook when the FEN or the variant says Chess960', async () => {
  const { answers } = await predict(
    [
      { fen: CASTLES },
      { fen: CASTLES.replace('KQkq', 'HAha') },
      { fen: CASTLES, variant: 'chess960' },
      { fen: SHUFFLED },
    ].map((question) => ({ ...question, moves: [], rating: 1500 })),
  );
  const castlings = answers.map(({ moves }) => ['e1g1', 'e1h1', 'f1g1'].filter((move) => move in moves));
  expect(castlings).toEqual([['e1g1'], ['e1h1'], ['e1h1'], ['f1g1']]);
});

test('a bad line is answered with its fault, and the rest are still done', async () => {
  const good = { moves: [], rating: 1500 };
  const faults = [
    ['e2e4', /not a JSON object/],
    ['[]', /not a JSON object/],
    [{ moves: [] }, /"rating" is missing/],
    [{ ...good, rating: '1500' }, /"rating" must be a number/],
    [{ ...good, opponent_rating: -1 }, /"opponent_rating" must be a number/],
    [{ ...good, moves: 'e2e4' }, /"moves" must be a list/],
    [{ ...good, moves: ['e2e4', 'e2e4'] }, /Move 2 \(e2e4\)/],
    [{ ...good, moves: [12] }, /Move 1 must be text/],
    [{ ...good, moves: ['f2f3', 'e7e5', 'g2g4', 'd8h4'] }, /checkmate/],
    [{ ...good, moves: Array(6001).fill('e2e4') }, /6000 moves/],
    [{ ...good, fen: '8/8/8/8/8/8/8/K7 w - - 0 1' }, /king/],
    [{ ...good, variant: 'duplicate' }, /standard or chess960/],
    [{ ...good, fen: 'x'.repeat(200_000) }, /131072 bytes/],
  ];
  const { code, stderr, answers } = await predict([
    ...faults.map(([line]) => line),
    `${JSON.stringify(good)}\r`,
  ]);
  expect(answers).toMatchObject([
    ...faults.map(([, cause], index) => ({ line: index + 1, error: expect.stringMatching(cause) })),
    { moves: { e2e4: expect.any(Number) } },
  ]);
  expect([code, stderr]).toEqual([1, 'flightsquare: Refused 13 of 14 lines.\n']);
  expect(await cli(['predict'], { input: ' \n\n' })).toMatchObject({ code: 0, stdout: '\n\n' });
  expect((await predict([good], '--bot', 'dodo')).stderr).toMatch(/no bot called "dodo". There are wren, /);
});

test('a bot answers each line before the next is sent, and draws afresh each time', async () => {
  const child = spawn(PROGRAM, ['predict', '--bot', 'heron']);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const replies = [];
  for (let asked = 0; asked < 40; asked++) {
    child.stdin.write('{"moves":["e2e4"]}\n');
    replies.push(JSON.parse((await answers.next()).value).move);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(new Set(replies).size).toBeGreaterThan(2);
  expect(replies.filter((move) => move === 'g8f6').length).toBeLessThan(10);
});
