import { useTranslation } from 'react-i18next';
import { formatDate } from '../i18n/format';
import { Columns, LinkButton, Page } from '../ui';
import { Slot } from './Slot';

export default function Today() {
  const { t } = useTranslation('app');
  return (
    <Page
      title={t('nav.today')}
      lead={formatDate(Date.now(), { weekday: 'long', day: 'numeric', month: 'long' })}
      actions={
        <LinkButton href="/play" variant="primary" icon="plus">
          {t('newGame')}
        </LinkButton>
      }
    >
      <Columns>
        <Slot name="today" props={{}} />
      </Columns>
    </Page>
  );
}
