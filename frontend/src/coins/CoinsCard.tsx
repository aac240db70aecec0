import { useTranslation } from 'react-i18next';
import { useSite } from '../api';
import { List, ListRow, Panel } from '../ui';
import { useWallet } from './wallet';

export default function CoinsCard() {
  const { t } = useTranslation('coins');
  const wallet = useWallet().data;
  if (!useSite()?.coins || !wallet) return null;
  return (
    <Panel title={t('title')} flush>
      <List>
        <ListRow href="/store" title={t('balance', { count: wallet.balance })} detail={t('store.lead')} />
      </List>
    </Panel>
  );
}
