import type { Feature, Screens, SlotEntry, Slots } from './types';

export const FEATURES = Object.values(
  import.meta.glob<Feature>('/src/**/feature.ts', { eager: true, import: 'default' }),
);

export const ROUTES = FEATURES.flatMap((feature) => feature.routes ?? []);

export const SCREENS: Screens = Object.assign({}, ...FEATURES.map((feature) => feature.screens));

const byOrder = (a: { order: number }, b: { order: number }) => a.order - b.order;

/** Each page that the navigation lists, at its path less any optional parameter. */
export const LISTED = ROUTES.flatMap(({ path, section, listed }) =>
  listed ? [{ ...listed, section, href: path.replace(/\/:.*/, '') }] : [],
).sort(byOrder);

export function slotEntries<Name extends keyof Slots>(name: Name): SlotEntry<Name>[] {
  return FEATURES.flatMap((feature): SlotEntry<Name>[] => feature.slots?.[name] ?? []).sort(byOrder);
}
