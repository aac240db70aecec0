// Made-up histories for the diagnosis. The player is White, and every game begins with a rook's pawn.
import { importPgn, pgnOf } from './play.js';

const DEVELOPED = 'd4 d5 Bf4 Bf5 e3 e6 Bd3 Bd6 Bxd6 Bxd3 Qxd3 Qxd6 Nc3 Nc6 Nf3 Nf6';
export const SCRIPTS = {
  level: `${DEVELOPED} e4 dxe4 Nxe4 Nxe4 Qxe4 Qd5 Qxd5 exd5 Kd2 Kd7 Ke3 Kd6 Kd3 Kd7`,
  ahead: `${DEVELOPED} Kd2 Ne5 Nxe5 Qe7 Nf3 Qd6 Ke1 Qe7 Kd2 Qd6`,
  slip: 'Nf3 d5 Ne5 Nf6 Nd7 Bxd7 d4 e6 e3 Be7 Be2 O-O',
};
const FIRST_MOVES = ['a3', 'a4', 'h3', 'h4', 'b3'];
const DAY_MS = 86_400_000;

/** `plan(age)` may give `script`, `first`, `result` and any tags of the game that is so many days old. */
export function historyOf(name, count, plan = () => ({})) {
  return Array.from({ length: count }, (_, age) => {
    const usual = { script: 'level', first: FIRST_MOVES[age % 5], result: age % 7 < 3 ? '0-1' : '1-0' };
    const { script, first, result, ...tags } = { ...usual, ...plan(age) };
    return pgnOf(`1. ${first} a6 ${SCRIPTS[script]} ${result}`, {
      Date: new Date(Date.UTC(2026, 5, 1) - age * DAY_MS).toISOString().slice(0, 10).replaceAll('-', '.'),
      White: name,
      Black: `Rival ${age}`,
      WhiteElo: 1500,
      BlackElo: 1500,
      TimeControl: '600+0',
      ...tags,
    });
  }).join('');
}

export const FLAGGED = { result: '0-1', Termination: 'Time forfeit' };

/** A guest who has imported such a history. */
export async function patient(site, count, plan) {
  const client = await site.guest();
  await client.put('/account/player-names', { names: ['Me'] });
  await importPgn(client, historyOf('Me', count, plan));
  return client;
}
