/** One live region for screen readers, shared by every board and page. */

/** A log, so that my move and a quick reply are both read. Older lines are dropped. */
const LINES_KEPT = 4;

let region: HTMLElement | undefined;

/** A region must be in the page before its first line, or that line is not read. */
export function openLiveRegion(): HTMLElement {
  if (!region) {
    region = document.body.appendChild(document.createElement('div'));
    region.id = 'announcements';
    region.className = 'visually-hidden';
    region.style.insetBlockStart = '0';
    region.setAttribute('role', 'log');
    region.setAttribute('aria-live', 'polite');
  }
  return region;
}

export function announce(text: string): void {
  const log = openLiveRegion();
  log.appendChild(document.createElement('p')).textContent = text;
  while (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}
