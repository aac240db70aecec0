/** A player's own page, panel and accent colours. They are laid over the skin that they were mixed in. */
import { defineSetting } from '../api';
import { skinSetting } from '../app/appearance';
import { hasColors } from '../board/colors';
import { contrast } from './contrast';

export interface PageColors {
  page: string;
  panel: string;
  accent: string;
}

export const ownColorsSetting = defineSetting<(PageColors & { skin: string }) | null>(
  'ownColors',
  null,
  (value) => hasColors(value, ['page', 'panel', 'accent']),
);

/** Night's inks and Paper's. */
const INKS = [
  {
    'color-scheme': 'dark',
    '--text': '#efe8da',
    '--muted': '#a3adb8',
    '--info': '#5cc4c0',
    '--danger': '#ff8f8f',
  },
  {
    'color-scheme': 'light',
    '--text': '#1b2430',
    '--muted': '#56606c',
    '--info': '#0f6a6a',
    '--danger': '#b0232f',
  },
];

/** The custom properties for these colours, with whichever inks read better on the page. */
export function tokensFor({ page, panel, accent }: PageColors): Record<string, string> {
  const bestOn = (ground: string) =>
    INKS[contrast(INKS[0]['--text'], ground) >= contrast(INKS[1]['--text'], ground) ? 0 : 1];
  return {
    ...bestOn(page),
    '--page': page,
    '--panel': panel,
    '--accent': accent,
    '--on-accent': bestOn(accent)['--text'],
  };
}

export function followOwnColors(): void {
  let applied: Record<string, string> = {};
  const apply = (): void => {
    const { style } = document.documentElement;
    const own = ownColorsSetting.get();
    for (const name of Object.keys(applied)) style.removeProperty(name);
    applied = own?.skin === skinSetting.get() ? tokensFor(own) : {};
    for (const [name, value] of Object.entries(applied)) style.setProperty(name, value);
  };
  ownColorsSetting.watch(apply);
  skinSetting.watch(apply);
}
