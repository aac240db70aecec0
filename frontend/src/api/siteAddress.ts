import { useSite } from './account';
import { defineSetting } from './settings';

export const isAtTheServer = (): boolean =>
  /^(localhost|.+\.localhost|127\..+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** What an admin who works at the server has said that its address is. */
export const addressSetting = /* @__PURE__ */ defineSetting<string | null>(
  'siteAddress',
  null,
  (value) => typeof value === 'string',
);

/** Where other people's devices open this site; empty when that is not known. */
export function useSiteAddress(): string {
  const typed = addressSetting.useValue();
  const known = useSite()?.address;
  return isAtTheServer() ? (typed ?? known ?? '') : location.origin;
}

/** What to put before a path, for a link that someone else will open. */
export function useLinkOrigin(): string {
  const address = useSiteAddress().trim().replace(/\/$/, '');
  return /^https?:\/\//.test(address)
    ? address
    : address
      ? `${location.protocol}//${address}`
      : location.origin;
}
