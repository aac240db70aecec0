import { useLocation, useSearchParams } from 'wouter';
import { useSite, useUser } from '../api';
import { LISTED } from './features';
import type { Section } from './types';

export type ListedPage = ReturnType<typeof usePages>[number];

/** A section's pages, of which the `current` one is being shown or has the shown page under it. */
export function usePages(section: Section) {
  const path = `${useLocation()[0].toLowerCase()}/`;
  const [search] = useSearchParams();
  const admin = useUser()?.admin;
  const site = useSite();
  const pages = LISTED.filter((page) => (page.under ?? page.section) === section)
    .filter((page) => admin || page.section !== 'admin')
    .filter(({ needs }) => !needs || site?.[needs]);
  const current = pages.find(({ href }) => path.startsWith(`${href}/`));
  return pages.map((page) => {
    const kept = [...search].filter(([name]) => page.keeps?.includes(name) && current?.keeps?.includes(name));
    const query = kept.length > 0 ? `?${new URLSearchParams(kept)}` : '';
    return { ...page, href: page.href + query, current: page === current };
  });
}
