import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Table } from '../games';
import { Action } from '../scoresheet';

export default function BackAction({ table: { game } }: { table: Table }) {
  const { t } = useTranslation('tournaments');
  const [, navigate] = useLocation();
  return (
    <Action icon="ranking" label={t('back')} onClick={() => navigate(`/tournaments/${game.origin?.id}`)} />
  );
}
