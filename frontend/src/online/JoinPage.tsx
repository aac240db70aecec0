import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Redirect, useParams } from 'wouter';
import { api, ApiError, call, errorText, useUser } from '../api';
import { colorName, listNames, seatsOf, termsText, type GameCard } from '../scoresheet';
import { Button, EmptyState, ErrorNotice, LinkButton, Loaded, Page, Panel } from '../ui';
import { readCode } from './readCode';
import { hostsOf, useJoinRoom } from './rooms';
import { GuestName } from './Terms';

function Invitation({ room, code }: { room: GameCard; code: string }) {
  const { t } = useTranslation('online');
  const join = useJoinRoom();
  if (seatsOf(room, useUser()).length > 0) return <Redirect href={`/game/${room.id}`} replace />;
  const free = room.seats.filter((seat) => seat.name === null);
  if (room.status !== 'waiting') {
    return (
      <EmptyState
        icon="people"
        title={t('join.full')}
        action={
          <LinkButton href={room.public ? `/game/${room.id}` : '/play/friend'}>
            {t(room.public ? 'watch.title' : 'friend.title')}
          </LinkButton>
        }
      />
    );
  }
  return (
    <>
      <EmptyState
        icon="people"
        title={t('join.invites', { name: listNames(hostsOf(room)) })}
        action={free.map(({ color }) => (
          <Button
            key={color}
            variant="primary"
            busy={join.isPending}
            onClick={() => join.mutate({ code, color })}
          >
            {t('join.as', { color: colorName(color) })}
          </Button>
        ))}
      >
        {termsText(room)}
      </EmptyState>
      <ErrorNotice error={join.error} />
    </>
  );
}

/** A room's link. Opening it takes no seat, so a chat program's preview of the link cannot. */
export default function JoinPage() {
  const { t } = useTranslation('online');
  const code = readCode(useParams<{ code: string }>().code);
  const query = useQuery({
    queryKey: ['room', code],
    queryFn: () => call(api.GET('/rooms/{code}', { params: { path: { code } } })),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const refused = query.error instanceof ApiError && !query.error.passing;
  return (
    <Page title={t('play:openRoom', { code })} width="narrow">
      <Panel>
        {refused ? (
          <EmptyState
            icon="lock"
            title={t('join.closed')}
            action={<LinkButton href="/play/friend">{t('friend.title')}</LinkButton>}
          >
            {errorText(query.error)}
          </EmptyState>
        ) : (
          <Loaded query={query}>{(room) => <Invitation room={room} code={code} />}</Loaded>
        )}
      </Panel>
      <GuestName />
    </Page>
  );
}
