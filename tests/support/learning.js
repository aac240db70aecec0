// The steps of the course and of an ending.
import { until } from './until.js';

export const tryStep = (client, lesson, step, body = {}) =>
  client.post(`/course/${lesson}/steps/${step}`, body);

/** Solves a step by its hints. Gives it as solved, with the moves that it took. */
export async function solveStep(client, lesson, step) {
  for (const moves = []; ;) {
    const state = await tryStep(client, lesson, step, { moves, hint: true });
    if (!state.hint) return { ...state, moves };
    moves.push(state.hint);
  }
}

export async function finishLesson(client, id) {
  const { steps } = (await client.get('/course')).lessons.find((lesson) => lesson.id === id);
  for (let step = 1; step <= steps.length; step++) await solveStep(client, id, step);
}

export const answeredTry = (client, id) =>
  until(async () => {
    const attempt = await client.get(`/endings/${id}`);
    return !attempt.awaits && attempt;
  });

/** Opens an ending and plays these moves of mine. Gives the try after the last answer. */
export async function playEnding(client, id, moves = '') {
  let attempt = await client.post(`/endings/${id}/start`, {});
  for (const move of moves.split(' ').filter(Boolean)) {
    await client.post(`/endings/${id}/moves`, { ply: attempt.position.plies.length, move });
    attempt = await answeredTry(client, id);
  }
  return attempt;
}

export async function followHints(client, id) {
  let attempt = await playEnding(client, id);
  while (attempt.state === 'playing') {
    await client.post(`/endings/${id}/hint`);
    attempt = await playEnding(client, id, (await answeredTry(client, id)).hint);
  }
  return attempt;
}
