import { useTranslation } from 'react-i18next';
import { EmptyState, LinkButton } from '../ui';

export function Missing({ list, label }: { list: string; label: string }) {
  const { t } = useTranslation('learn');
  return <EmptyState title={t('missing')} action={<LinkButton href={list}>{label}</LinkButton>} />;
}
