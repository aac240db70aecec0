import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, call } from '../../api';
import { botOption } from '../../bots';
import type { Side } from '../../board';
import { colorName, useStartGame } from '../../scoresheet';
import { Button, Dialog, ErrorNotice, Loaded, Segmented, Select, Stack } from '../../ui';
import type { OpeningLesson } from './content/types';

const SIDES = ['white', 'black'] as const;
const USUAL_BOT = 'jay';

/** Starts a game against a bot with the lesson's moves already played. */
export function PlayOnDialog({ lesson, onClose }: { lesson: OpeningLesson; onClose: () => void }) {
  const { t } = useTranslation('library');
  const bots = useQuery({ queryKey: ['library', 'bots'], queryFn: () => call(api.GET('/bots')) });
  const [bot, setBot] = useState(USUAL_BOT);
  const [color, setColor] = useState<Side>(lesson.side);
  const start = useStartGame();
  const begin = () =>
    start.mutate({ opponent: { bot }, color, moves: lesson.moves.split(' '), rated: false });
  return (
    <Dialog
      title={t('playOn.title')}
      description={t('playOn.text')}
      onClose={onClose}
      footer={
        <Button variant="primary" busy={start.isPending} onClick={begin}>
          {t('playOn.start')}
        </Button>
      }
    >
      <Stack>
        <Loaded query={bots}>
          {(data) => (
            <Select
              label={t('playOn.bot')}
              value={bot}
              onChange={setBot}
              options={data.bots.map(botOption)}
            />
          )}
        </Loaded>
        <Segmented
          label={t('playOn.color')}
          value={color}
          onChange={setColor}
          options={SIDES.map((value) => ({ value, label: colorName(value) }))}
        />
        <ErrorNotice error={start.error} />
      </Stack>
    </Dialog>
  );
}
