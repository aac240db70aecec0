import { useTranslation } from 'react-i18next';
import { Page } from '../ui';
import { HubLinks } from './HubLinks';
import { Slot } from './Slot';
import type { Hub } from './types';

export default function HubPage({ hub }: { hub: Hub }) {
  const { t } = useTranslation('app');
  return (
    <Page title={t(`nav.${hub}`)} lead={t(`hub.${hub}`)}>
      <HubLinks hub={hub} />
      <Slot name="hub" props={{ hub }} />
    </Page>
  );
}
