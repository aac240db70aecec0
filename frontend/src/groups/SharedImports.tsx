import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, call } from '../api';
import { formatNumber, isolate } from '../i18n/format';
import { Dialog, LinkButton, Loaded, Stack, Switch } from '../ui';
import { GROUPS, inGroup, useChange } from './queries';
import type { GroupProps } from './types';

/** A leader chooses which of their imported files the group's archive has. */
export function SharedImports({ group: { id }, onClose }: GroupProps & { onClose: () => void }) {
  const { t } = useTranslation('groups');
  const change = useChange();
  const query = useQuery({
    queryKey: [...GROUPS, id, 'imports'],
    queryFn: () => call(api.GET('/groups/{id}/imports', { params: inGroup(id) })),
  });
  function share(batch: string, shared: boolean) {
    const [path, request] = [
      '/groups/{id}/imports/{import}',
      { params: { path: { id, import: batch } } },
    ] as const;
    change.mutate(() => call(shared ? api.PUT(path, request) : api.DELETE(path, request)));
  }
  return (
    <Dialog
      title={t('games.add')}
      description={t('games.addText')}
      onClose={onClose}
      footer={<LinkButton href="/import">{t('games.import')}</LinkButton>}
    >
      <Loaded query={query}>
        {({ imports }) => (
          <Stack gap={2}>
            {imports.length === 0 && <p className="muted">{t('games.noImports')}</p>}
            {imports.map((batch) => (
              <Switch
                key={batch.id}
                label={isolate(batch.file_name)}
                hint={t('games.count', { games: formatNumber(batch.games) })}
                checked={batch.shared}
                onChange={(shared) => share(batch.id, shared)}
              />
            ))}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
