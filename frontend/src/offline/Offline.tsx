import { useEffect, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { skinSetting } from '../app/appearance';
import { Notice } from '../ui';
import { keepOfflinePage } from './offlinePage';

function watchNetwork(notify: () => void): () => void {
  const watching = new AbortController();
  for (const type of ['online', 'offline'])
    window.addEventListener(type, notify, { signal: watching.signal });
  return () => watching.abort();
}

/** Says so while the device has no network, and prepares the page for an app that is opened without one. */
export default function Offline() {
  const { t, i18n } = useTranslation('offline');
  const skin = skinSetting.useValue();
  const online = useSyncExternalStore(watchNetwork, () => navigator.onLine);
  useEffect(() => void keepOfflinePage().catch(() => undefined), [i18n.language, skin]);
  return online ? null : <Notice tone="accent">{t('banner')}</Notice>;
}
