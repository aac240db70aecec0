/** What a folder's `feature.ts` may add to the site. Every component is `lazy(() => import('./X'))`. */
import type { ComponentType } from 'react';
import type { Schemas } from '../api';
import type { Variant } from '../scoresheet/types';

export type Section = 'today' | 'play' | 'train' | 'games' | 'club' | 'account' | 'admin';

/** A page's entry in its section's row and menu. */
export interface Listing {
  order: number;
  /** A string key with its namespace, such as `puzzles:title`. A word or two. */
  title: string;
  /** In the row even on a phone, which has room for five short titles; the others are under More. */
  main?: boolean;
  /** Parameters of the address that come along from another page of the row that keeps them too. */
  keeps?: string[];
  /** The section that lists it, if not its own. */
  under?: Section;
  /** A switch of the site's, without which it is not listed. */
  needs?: keyof Schemas['Site'];
  /** Drawn after the title, such as a count. */
  badge?: ComponentType;
}

export interface FeatureRoute {
  /** A wouter pattern, such as `/review/:id`; the page reads it with `useParams`. */
  path: string;
  page: ComponentType;
  /** The place to light. Pages of the `admin` section are shown to admins alone. */
  section?: Section;
  /** The row of the section's pages is drawn over a listed page, and over those whose paths go on from its own. */
  listed?: Listing;
  /** No row over this page, though its path goes on from a listed one: its board needs the height. */
  bare?: boolean;
}

/** The places that features fill, with the props given there. A feature adds its own by augmenting this. */
export interface Slots {
  /** Rows of what waits for me on Today: `ListRow`s, or nothing. */
  today: object;
  /** Panels beside the plan on Today. */
  todayAside: object;
  /** Panels on the account page. */
  account: object;
  /** Switches among the account page's settings. */
  preferences: object;
  /** Under the form that signs in. */
  signIn: object;
  /** Beside the link to Today. */
  todayTab: object;
  /** Beside the links that lead to Admin. */
  adminTab: object;
  /** Mounted on every page, above its content. */
  everywhere: object;
}

export interface SlotEntry<Name extends keyof Slots> {
  order: number;
  component: ComponentType<Slots[Name]>;
  /** Mount, and so fetch, the component only for these props. */
  when?: (props: Slots[Name]) => boolean;
}

/** What the frame shows in place of a page. */
export interface Screens {
  /** The front page, for a visitor. */
  landing: ComponentType;
  /** The front page, for a user. */
  today: ComponentType;
  /** Every page, for a user who must choose a password first. */
  choosePassword: ComponentType;
}

export interface Feature {
  screens?: Partial<Screens>;
  routes?: FeatureRoute[];
  variants?: Variant[];
  slots?: { [Name in keyof Slots]?: SlotEntry<Name>[] };
}
