import { createElement, Suspense } from 'react';
import { ErrorBoundary } from './ErrorBoundary';
import { slotEntries } from './features';
import type { Slots } from './types';

/** Draws what the features have put in one place. One that fails leaves the others standing. */
export function Slot<Name extends keyof Slots>({ name, props }: { name: Name; props: Slots[Name] }) {
  return slotEntries(name).map(
    ({ component, when }, index) =>
      (when?.(props) ?? true) && (
        <ErrorBoundary key={index} fallback={null}>
          <Suspense fallback={<span hidden data-loading />}>{createElement(component, props)}</Suspense>
        </ErrorBoundary>
      ),
  );
}
