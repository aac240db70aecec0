import type { Schemas } from '../api';
import type { Work } from './queries';

export const KINDS = [
  'puzzles',
  'study',
  'positions',
  'repertoire',
  'drills',
  'game',
  'course',
  'endings',
] as const;

/** All that the form holds, so that nothing typed is lost when the kind changes. Empty text is no choice. */
export interface Draft {
  kind: (typeof KINDS)[number];
  count: string;
  theme: string;
  rating: string;
  study: string;
  /** Undefined for all of them. */
  chapters?: string[];
  color: '' | 'white' | 'black';
  positions: Schemas['OwnPosition'][];
  /** Undefined for the whole course. */
  lessons?: string[];
  endings: string[];
  bot: string;
  fen: string;
}

export interface DraftProps {
  draft: Draft;
  edit: (change: Partial<Draft>) => void;
}

export const NO_POSITION = { fen: '', solution: '' };

export const NEW_DRAFT: Draft = {
  kind: 'puzzles',
  count: '10',
  theme: '',
  rating: '',
  study: '',
  color: '',
  positions: [NO_POSITION],
  endings: [],
  bot: '',
  fen: '',
};

export function workOf(draft: Draft): Work {
  const count = Number(draft.count);
  const color = draft.color || undefined;
  const study = { id: draft.study, chapters: draft.chapters };
  const works: Required<Pick<Work, Draft['kind']>> = {
    puzzles: { count, theme: draft.theme || undefined, rating: Number(draft.rating) || undefined },
    study,
    positions: draft.positions.map((position) => ({ ...position, fen: position.fen.trim() })),
    repertoire: { ...study, color },
    drills: { count },
    game: { bot: draft.bot, fen: draft.fen.trim() || undefined, color },
    course: { lessons: draft.lessons },
    endings: { ids: draft.endings },
  };
  return { [draft.kind]: works[draft.kind] };
}

/** Whether every pupil would get the same positions. */
export const isShared = ({ kind, rating }: Draft): boolean =>
  kind === 'puzzles' ? rating !== '' : ['study', 'positions', 'repertoire'].includes(kind);
