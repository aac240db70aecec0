import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { api, call, queryClient, setUser, useUser } from '../api';
import { useEnded } from '../api/account';
import { Button, Dialog, ErrorNotice, IconButton, LinkButton, Notice, Row } from '../ui';

function GuestGames({ count, onClose }: { count: number; onClose: () => void }) {
  const { t } = useTranslation('accounts');
  const answer = useMutation({
    mutationFn: (bring: boolean) => call(api.POST('/account/guest-games', { body: { bring } })),
    onSuccess({ user }) {
      setUser(user);
      void queryClient.invalidateQueries();
    },
  });
  const choice = (bring: boolean) => (
    <Button
      variant={bring ? 'primary' : 'secondary'}
      busy={answer.isPending}
      onClick={() => answer.mutate(bring)}
    >
      {t(bring ? 'guestGames.bring' : 'guestGames.leave', { count: count || 1 })}
    </Button>
  );
  return (
    <Dialog
      title={t(count ? 'guestGames.title' : 'guestGames.otherTitle')}
      description={count ? t('guestGames.text', { count }) : t('guestGames.otherText')}
      onClose={onClose}
      footer={
        <>
          {choice(false)}
          {choice(true)}
        </>
      }
    >
      <ErrorNotice error={answer.error} />
    </Dialog>
  );
}

function Ended({ reason, onClose }: { reason: string; onClose: () => void }) {
  const { t } = useTranslation('accounts');
  const [path] = useLocation();
  const canReturn = !['suspended', 'deleted'].includes(reason) && !path.startsWith('/sign-');
  const actions = (
    <Row>
      {canReturn && <LinkButton href={`/sign-in?next=${path}`}>{t('signIn.title')}</LinkButton>}
      <IconButton icon="close" label={t('ui:close')} onClick={onClose} />
    </Row>
  );
  return (
    <Notice tone="accent" action={actions}>
      {t(`ended.${reason}`)}
    </Notice>
  );
}

/** On any page: why a session has ended, or the offer of the games that a member played as a guest. */
export default function Notices() {
  const user = useUser();
  const [closedFor, closeFor] = useState<string | null>();
  const reason = useEnded() ?? (history.state as { ended?: string } | null)?.ended;
  if (user === undefined || closedFor === (user?.id ?? null)) return null;
  const close = () => closeFor(user?.id ?? null);
  if (!user) return reason && <Ended reason={reason} onClose={close} />;
  return user.guest_waits && <GuestGames count={user.guest_games} onClose={close} />;
}
