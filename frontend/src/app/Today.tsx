import { useTranslation } from 'react-i18next';
import { formatDate } from '../i18n/format';
import { LinkButton, Page } from '../ui';
import { Slot } from './Slot';
import styles from './Today.module.css';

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
      <div className={styles.cards}>
        <Slot name="today" props={{}} />
      </div>
    </Page>
  );
}
