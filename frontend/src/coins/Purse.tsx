import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call, refetchFresh, useLive, useSite, type Schemas } from '../api';
import { useTimeUntil } from '../scoresheet/clock';
import { Button, Dialog, toast, toastError } from '../ui';
import { useBreak, type Break } from './breaks';
import { showWallet, useWallet, WALLET } from './wallet';
import styles from './Coins.module.css';

const NEWS = ['visit', 'win', 'sponsor_game', 'sponsor_break'];

function SponsorDialog({ sponsor, viewing, endsAt, close }: Break & { sponsor: Schemas['Sponsor'] }) {
  const { t } = useTranslation('coins');
  const left = Math.ceil(useTimeUntil(endsAt) / 1000);
  useLive<{ game: Schemas['Game'] }>(
    'game',
    ({ game }) => game.clock_running && !game.clock?.days && close(),
  );
  useEffect(() => {
    const finish = () =>
      call(api.POST('/sponsor/viewings/{id}/finish', { params: { path: { id: viewing.id } } }))
        .then(showWallet, toastError)
        .finally(close);
    const timer = setTimeout(() => void finish(), endsAt - Date.now());
    return () => clearTimeout(timer);
  }, [close, endsAt, viewing.id]);
  return (
    <Dialog
      title={t('sponsor.title')}
      onClose={close}
      footer={<Button onClick={close}>{t('sponsor.skip')}</Button>}
    >
      <a className={styles.sponsor} href={sponsor.link} target="_blank" rel="sponsored noopener noreferrer">
        <img src={sponsor.image} alt={sponsor.name} width={300} height={250} />
      </a>
      <p role="timer" className="muted">
        {t(viewing.coins ? 'sponsor.earning' : 'sponsor.waiting', { count: left, coins: viewing.coins })}
      </p>
    </Dialog>
  );
}

/** On every page: collects the day's coins, tells of earnings, and shows the sponsor when a break is taken. */
export default function Purse() {
  const { t } = useTranslation('coins');
  const sponsor = useSite()?.sponsor;
  const { current } = useBreak();
  useWallet();
  useLive<{ kind: string; amount: number }>('coins', ({ kind, amount }) => {
    if (NEWS.includes(kind)) toast(t('earned', { count: amount, reason: t(`kinds.${kind}`) }));
    void refetchFresh(WALLET);
  });
  return current && sponsor && <SponsorDialog {...current} sponsor={sponsor} />;
}
