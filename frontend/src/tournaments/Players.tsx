import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, EmptyState, IconButton, Panel, Stack, Table, type Column } from '../ui';
import { AddPlayers } from './AddPlayers';
import { EntrantDialog } from './EntrantDialog';
import { PlayerName } from './parts';
import type { Entrant, TournamentProps } from './queries';
import { nameOf } from './words';

export function Players({ tournament }: TournamentProps) {
  const { t } = useTranslation('tournaments');
  const [opened, setOpened] = useState<string>();
  const { organiser, status, format, venue, rounds, rounds_paired: paired } = tournament;
  const entrants = tournament.numbered.slice(1);
  const open = entrants.find(({ id }) => id === opened);
  const absence = t(status === 'open' && venue === 'online' ? 'notCheckedIn' : 'away');
  const columns: Column<Entrant>[] = [
    { header: t('column.number'), cell: ({ number }) => number },
    {
      header: t('column.name'),
      cell: (entrant) => (
        <>
          <PlayerName entrant={entrant} /> {!entrant.present && <Badge>{absence}</Badge>}
        </>
      ),
    },
    { header: t('column.rating'), numeric: true, cell: ({ rating }) => rating || '' },
  ];
  if (organiser)
    columns.push({
      header: <span className="visually-hidden">{t('player.change')}</span>,
      numeric: true,
      cell: (entrant) => (
        <IconButton
          icon="edit"
          label={t('player.edit', { name: nameOf(entrant) })}
          onClick={() => setOpened(entrant.id)}
        />
      ),
    });
  const admits = status === 'open' || (status === 'running' && (format !== 'round_robin' || paired < rounds));
  return (
    <Stack>
      {organiser && admits && <AddPlayers tournament={tournament} />}
      <Panel flush>
        {entrants.length === 0 ? (
          <EmptyState icon="people" title={t('player.none')} />
        ) : (
          <Table label={t('tab.players')} columns={columns} rows={entrants} rowKey={({ id }) => id} />
        )}
      </Panel>
      {open && <EntrantDialog tournament={tournament} entrant={open} onClose={() => setOpened(undefined)} />}
    </Stack>
  );
}
