import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call, useUser } from '../api';
import { seatName, type GameCard } from '../scoresheet';
import { Button, Dialog, ErrorNotice, Form, Segmented, Switch, TextArea, toast } from '../ui';
import { useBlocks } from './useChat';

const LONGEST_REASON = 1000;

interface ChatOptionsProps {
  game: GameCard;
  muted: boolean;
  onMute: (muted: boolean) => void;
  onClose: () => void;
}

export function ChatOptions({ game, muted, onMute, onClose }: ChatOptionsProps) {
  const { t } = useTranslation('online');
  const me = useUser()?.id;
  const others = game.seats.flatMap((seat) =>
    seat.user_id && seat.user_id !== me ? [{ value: seat.user_id, label: seatName(seat) }] : [],
  );
  const [chosen, setChosen] = useState<string>();
  const other = others.find(({ value }) => value === chosen) ?? others.at(0);
  const [reason, setReason] = useState('');
  const blocks = useBlocks();
  const report = useMutation({
    mutationFn: (user_id: string) =>
      call(api.POST('/games/{id}/reports', { params: { path: { id: game.id } }, body: { user_id, reason } })),
    onSuccess() {
      toast(t('chat.reported'));
      onClose();
    },
  });
  return (
    <Dialog title={t('chat.options')} onClose={onClose}>
      <Switch label={t('chat.mute')} hint={t('chat.muteHint')} checked={muted} onChange={onMute} />
      {other && (
        <Form onSubmit={() => report.mutate(other.value)}>
          {others.length > 1 && (
            <Segmented label={t('player')} options={others} value={other.value} onChange={setChosen} />
          )}
          <Switch
            label={t('chat.block', { name: other.label })}
            hint={t('chat.blockHint')}
            checked={blocks.players.some(({ user_id }) => user_id === other.value)}
            onChange={(blocked) => blocks.change.mutate({ id: other.value, blocked })}
          />
          <TextArea
            label={t('chat.reason')}
            hint={t('chat.reasonHint')}
            required
            rows={3}
            dir="auto"
            maxLength={LONGEST_REASON}
            value={reason}
            onChange={setReason}
          />
          <ErrorNotice error={report.error} />
          <Button type="submit" variant="danger" busy={report.isPending}>
            {t('chat.report', { name: other.label })}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
