import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { addressSetting, isAtTheServer, useSiteAddress, type Schemas } from '../api';
import { Button, copyText, Mark, Notice, Row, Stack, TextField } from '../ui';
import styles from './SignInCards.module.css';

/** Cards to cut out and hand round. A second copy, outside the page's frame, is all that a printer gets. */
export function SignInCards({ cards }: { cards: Schemas['SignInCard'][] }) {
  const { t } = useTranslation('admin');
  const address = useSiteAddress();
  const sheet = (
    <ul className={styles.cards} aria-label={t('cards.title')}>
      {cards.map(({ name, username, password, protected: isProtected }) => (
        <li key={username} className={styles.card}>
          <p className={styles.name}>
            <bdi>{name}</bdi>
            <Mark />
          </p>
          <dl>
            <dt>{t('cards.address')}</dt>
            <dd>{address || '_'.repeat(24)}</dd>
            <dt>{t('cards.username')}</dt>
            <dd>{username}</dd>
            <dt>{t('cards.password')}</dt>
            <dd>{password}</dd>
          </dl>
          <p className={styles.advice}>{t(isProtected ? 'cards.keep' : 'cards.advice')}</p>
        </li>
      ))}
    </ul>
  );
  const asText = () =>
    cards.map(({ name, username, password }) => `${name}\t${username}\t${password}`).join('\n');
  return (
    <Stack>
      <Notice>{t('cards.once', { count: cards.length })}</Notice>
      {isAtTheServer() && (
        <TextField
          label={t('cards.addressField')}
          hint={t('cards.addressHint')}
          error={address ? undefined : t('cards.noAddress')}
          dir="ltr"
          maxLength={200}
          value={address}
          onChange={addressSetting.set}
        />
      )}
      <Row>
        <Button variant="primary" onClick={() => window.print()}>
          {t('cards.print', { count: cards.length })}
        </Button>
        <Button icon="copy" onClick={() => copyText(asText())}>
          {t('cards.copy')}
        </Button>
      </Row>
      {sheet}
      {createPortal(<div className={styles.forPrinter}>{sheet}</div>, document.body)}
    </Stack>
  );
}
