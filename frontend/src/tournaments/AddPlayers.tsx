import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, ApiError, bytesBody } from '../api';
import { EncodingSelect } from '../imports';
import { Button, Columns, ErrorNotice, FileField, Form, Panel, Stack, Switch, TextArea, toast } from '../ui';
import { useChange, type TournamentProps } from './queries';

export function AddPlayers({ tournament }: TournamentProps) {
  const { t, i18n } = useTranslation('tournaments');
  const change = useChange(tournament, true);
  const [text, setText] = useState('');
  const [file, setFile] = useState<File>();
  const [encoding, setEncoding] = useState('');
  const [wantsRounds, setWantsRounds] = useState(true);
  const { id, venue, format, entrants } = tournament;
  const takesRounds = venue === 'board' && format === 'swiss' && entrants.length === 0;
  const refusal = change.error instanceof ApiError ? change.error : undefined;
  function send(body: Blob, named: string, onSuccess: () => void) {
    const query = { encoding: named || undefined, rounds: takesRounds && wantsRounds };
    change.mutate(
      () =>
        api.POST('/tournaments/{id}/entrants/file', { params: { path: { id }, query }, ...bytesBody(body) }),
      {
        onSuccess() {
          toast(t('add.done'));
          onSuccess();
        },
      },
    );
  }
  function sendFile(chosen: File, named = '') {
    setFile(chosen);
    setEncoding(named);
    send(chosen, named, () => setFile(undefined));
  }
  return (
    <Panel title={t(tournament.status === 'open' ? 'add.title' : 'add.late')}>
      <Stack>
        {format === 'round_robin' && tournament.status !== 'open' && <p>{t('add.addsRounds')}</p>}
        <Columns>
          <Form onSubmit={() => send(new Blob([text]), 'UTF-8', () => setText(''))}>
            <TextArea
              label={t('add.list')}
              hint={t(`add.${venue}Hint`)}
              dir="auto"
              required
              value={text}
              onChange={setText}
            />
            <Button type="submit" icon="plus" busy={change.isPending}>
              {t('add.action')}
            </Button>
          </Form>
          <Stack>
            <FileField
              label={t('add.file')}
              hint={t('add.fileHint')}
              accept=".csv,.tsv,.txt,.trf,.trfx"
              onChange={sendFile}
            />
            {takesRounds && (
              <Switch label={t('add.rounds')} checked={wantsRounds} onChange={setWantsRounds} />
            )}
            {file && refusal && (refusal.code === 'encoding_unsure' || encoding) && (
              <EncodingSelect optional value={encoding} onChange={(named) => sendFile(file, named)} />
            )}
          </Stack>
        </Columns>
        <ErrorNotice error={change.error} />
        {refusal && i18n.language !== 'en' && (
          <p className="muted" lang="en" dir="ltr">
            {refusal.message}
          </p>
        )}
      </Stack>
    </Panel>
  );
}
