/** Three levels of detail, and the judge that steps down when frames come slowly. */
import type { Quality } from '../settings';

export type Level = Exclude<Quality, 'auto'>;

export interface Detail {
  /** The fewest and most canvas pixels to a CSS pixel. */
  pixelRatio: [number, number];
  /** 0 for no cast shadows. */
  shadowMapSize: number;
  mirror: boolean;
  lacquer: boolean;
}

export const DETAILS: Record<Level, Detail> = {
  high: { pixelRatio: [1.5, 2], shadowMapSize: 2048, mirror: true, lacquer: true },
  medium: { pixelRatio: [1, 1.5], shadowMapSize: 1024, mirror: false, lacquer: true },
  low: { pixelRatio: [0.5, 1], shadowMapSize: 0, mirror: false, lacquer: false },
};

export const LOWER: Record<Level, Level> = { high: 'medium', medium: 'low', low: 'low' };

/** Above the 33 ms of a screen that saves power by showing 30 frames a second. */
const SLOW_MS = 42;
/** No frame counts for more, so that one stall, such as compiling a shader, is not enough. */
const WORST_MS = 250;
const PATIENCE_MS = 600;

/** Slow frames use up its patience and quick ones restore it. */
export class FrameJudge {
  private debt = 0;

  /** Returns whether the device has proved too slow; the judge then starts afresh. */
  tooSlow(frameMs: number): boolean {
    this.debt = Math.max(0, this.debt + (frameMs > SLOW_MS ? Math.min(frameMs, WORST_MS) : -SLOW_MS));
    if (this.debt < PATIENCE_MS) return false;
    this.debt = 0;
    return true;
  }
}
