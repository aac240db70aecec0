import { useEffect, useEffectEvent, useRef } from 'react';

/** While `open`, calls `close` on Escape, and on a press or a move of the focus outside the element given the ref. */
export function useDismiss(open: boolean, close: () => void) {
  const box = useRef<HTMLDivElement>(null);
  const notice = useEffectEvent((event: Event) => {
    const outside = event.target instanceof Node && !box.current?.contains(event.target);
    if (event instanceof KeyboardEvent ? event.key === 'Escape' : outside) close();
  });
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown', 'focusin'])
      document.addEventListener(type, (event) => notice(event), { signal: listening.signal });
    return () => listening.abort();
  }, [open]);
  return box;
}
