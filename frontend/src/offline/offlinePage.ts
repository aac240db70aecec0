/**
 * The page that the service worker shows when the site cannot be reached. It is written here, in the reader's language
 * and colours, and left in the cache; it needs no other file.
 */
import i18next from 'i18next';

/** `public/service-worker.js` looks for the page under this name. */
const ADDRESS = '/offline';
const CACHE = 'flightsquare';
const RETRY_SECONDS = 10;

function offlinePage(): string {
  const page = document.implementation.createHTMLDocument(i18next.t('offline:title'));
  const tokens = getComputedStyle(document.documentElement);
  const color = (name: string): string => tokens.getPropertyValue(`--${name}`);
  const add = (
    parent: Element,
    tag: string,
    { style, ...attributes }: Record<string, string>,
    text = '',
  ): Element => {
    const element = parent.appendChild(Object.assign(page.createElement(tag), { textContent: text }));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    // The content security policy refuses a style attribute that is set directly.
    if (style) element.style.cssText = style;
    return element;
  };
  Object.assign(page.documentElement, { lang: i18next.language, dir: i18next.dir() });
  add(page.head, 'meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' });
  add(page.head, 'meta', { 'http-equiv': 'refresh', content: String(RETRY_SECONDS) });
  add(page.head, 'link', { rel: 'icon', href: 'data:,' });
  page.body.style.cssText = `margin: 0; background: ${color('page')}; color: ${color('text')}; font: 1rem/1.6 system-ui`;
  const main = add(page.body, 'main', {
    style: 'max-width: 28rem; margin: 28vh auto 0; padding: 1rem; text-align: center',
  });
  add(main, 'h1', { style: 'font: 2rem/1.3 Georgia, serif' }, i18next.t('offline:title'));
  add(main, 'p', { style: `color: ${color('muted')}` }, i18next.t('offline:text'));
  add(
    main,
    'a',
    { href: '', style: `display: inline-block; padding: 0.75rem; color: ${color('accent')}` },
    i18next.t('offline:retry'),
  );
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/** Browsers allow this on HTTPS and on localhost. Elsewhere, and with storage refused, they show their own page. */
export async function keepOfflinePage(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const cache = await caches.open(CACHE);
  await cache.put(
    ADDRESS,
    new Response(offlinePage(), { headers: { 'Content-Type': 'text/html; charset=utf-8' } }),
  );
  await navigator.serviceWorker.register('/service-worker.js');
}
