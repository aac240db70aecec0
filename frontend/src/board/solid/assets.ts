/** Makes the shapes and the texture once for the tab, a step at a time, so that the 2D board stays playable. */
import type { BufferGeometry, Texture } from 'three';
import { ROLES } from '../model/squares';
import type { Role } from '../types';
import { generateFigure } from './figure';
import { GLYPHS, GLYPH_FONT } from './paint';
import { SHAPES } from './shapes/pieces';

export interface Assets {
  shapes: Record<Role, BufferGeometry>;
  figure: Texture;
}

const made: { shapes: Partial<Assets['shapes']>; figure?: Texture } = { shapes: {} };

const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export async function makeAssets(onProgress: (share: number) => void): Promise<Assets> {
  // Without the face, the frame is lettered in the fallback one.
  const font = document.fonts.load(GLYPH_FONT, GLYPHS).catch(() => undefined);
  for (const [done, role] of ROLES.entries()) {
    if (made.shapes[role]) continue;
    made.shapes[role] = SHAPES[role]();
    onProgress((done + 1) / (ROLES.length + 1));
    await breathe();
  }
  made.figure ??= generateFigure();
  await font;
  return made as Assets;
}
