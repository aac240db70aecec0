import { Suspense, lazy } from 'react';

const SettingsForm = lazy(() => import('./SettingsForm'));

/** The board's settings, fetched when first opened. */
export function SettingsDialog({
  open,
  onOpenChange,
}: {
  open: boolean;
  onOpenChange: (open: boolean) => void;
}) {
  return <Suspense>{open && <SettingsForm onClose={() => onOpenChange(false)} />}</Suspense>;
}
