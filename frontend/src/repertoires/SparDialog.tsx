import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { api, call } from '../api';
import { botOption } from '../bots';
import { useBots, useUsualBot } from '../games';
import { receiveGame } from '../scoresheet';
import { Button, Dialog, ErrorNotice, Form, Loaded, Select } from '../ui';
import { cut, type Line } from './lines';
import { pathOf } from './queries';

export function SparDialog({ id, line, onClose }: { id: string; line: Line; onClose: () => void }) {
  const { t } = useTranslation('repertoires');
  const [, navigate] = useLocation();
  const bots = useBots('standard');
  const usual = useUsualBot();
  const [wanted = usual, setWanted] = useState<string>();
  const spar = useMutation({
    mutationFn: (bot: string) =>
      call(
        api.POST('/studies/{id}/repertoire/sparring', { params: pathOf(id), body: { ...cut(line), bot } }),
      ),
    onSuccess(game) {
      receiveGame(game);
      navigate(`/game/${game.id}`);
    },
  });
  return (
    <Dialog title={t('spar.action')} description={t('spar.text')} onClose={onClose}>
      <Loaded query={bots}>
        {(list) => {
          const bot = (list.find((other) => other.id === wanted) ?? list[0]).id;
          const options = list.map(botOption);
          return (
            <Form onSubmit={() => spar.mutate(bot)}>
              <Select label={t('spar.bot')} value={bot} onChange={setWanted} options={options} />
              <ErrorNotice error={spar.error} />
              <Button type="submit" variant="primary" busy={spar.isPending}>
                {t('spar.start')}
              </Button>
            </Form>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
