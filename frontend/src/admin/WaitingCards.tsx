import { useTranslation } from 'react-i18next';
import { LinkButton, Notice } from '../ui';
import { useHeldCards } from './heldCards';

export function WaitingCards() {
  const { t } = useTranslation('admin');
  const held = useHeldCards(({ cards }) => Boolean(cards));
  const action = <LinkButton href="/admin/accounts">{t('cards.show')}</LinkButton>;
  return held && <Notice action={action}>{t('cards.waiting')}</Notice>;
}
