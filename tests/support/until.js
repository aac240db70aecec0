import { setTimeout as sleep } from 'node:timers/promises';

/** Calls `attempt` until it gives something truthy, and returns that. A throw counts as "not yet". */
export async function until(attempt, { timeout = 60_000, interval = 50 } = {}) {
  const deadline = Date.now() + timeout;
  for (;;) {
    let cause;
    try {
      const value = await attempt();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Waited ${timeout} ms in vain for ${attempt}`, { cause });
    await sleep(interval);
  }
}
