import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call, queryClient, useLiveRefetch } from '../api';
import { Button, Form, Loaded, Panel, Row, Stack, TextField, toastError } from '../ui';
import { IMPORTS } from './queries';

const KEY = [...IMPORTS, 'names'];

/** Which names in the files are mine. */
export function PlayerNames() {
  const { t } = useTranslation('imports');
  const [typed, setTyped] = useState('');
  const query = useQuery({ queryKey: KEY, queryFn: () => call(api.GET('/account/player-names')) });
  useLiveRefetch('player_names', KEY);
  const { mutate: save } = useMutation({
    mutationFn: (names: string[]) => call(api.PUT('/account/player-names', { body: { names } })),
    onSuccess(reply) {
      queryClient.setQueryData(KEY, reply);
      setTyped('');
    },
    onError: toastError,
  });
  return (
    <Panel title={t('names.title')}>
      <Loaded query={query}>
        {({ names, surveyed, matched, suggestions }) => (
          <Stack>
            <p className="muted">
              {t('names.text')} {surveyed > 0 && t('names.matched', { matched, count: surveyed })}
            </p>
            <Row>
              {names.map((name) => (
                <Button
                  key={name}
                  icon="close"
                  aria-label={t('names.remove', { name })}
                  onClick={() => save(names.filter((other) => other !== name))}
                >
                  <bdi>{name}</bdi>
                </Button>
              ))}
              {suggestions.map(({ name, games }) => (
                <Button key={name} variant="quiet" icon="plus" onClick={() => save([...names, name])}>
                  {t('names.suggestion', { name, count: games })}
                </Button>
              ))}
            </Row>
            <Form onSubmit={() => save([...names, typed.trim()])}>
              <TextField
                label={t('names.another')}
                required
                maxLength={200}
                value={typed}
                onChange={setTyped}
              />
              <Row>
                <Button type="submit">{t('names.add')}</Button>
              </Row>
            </Form>
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
