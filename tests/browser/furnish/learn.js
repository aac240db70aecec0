import { playEnding, solveStep } from '../../support/learning.js';

export default async function furnish(site, admin) {
  await solveStep(admin, 'rook', 1);
  await playEnding(admin, 'opposition', 'f2e3');
  return { '/learn/:lesson': ['rook'], '/endings/:id': ['opposition'] };
}
