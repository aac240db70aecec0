import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { errorText } from '../api';
import { isolate, joinParts } from '../i18n/format';
import { Button, Dialog, Stack, Switch, TextArea, toast } from '../ui';
import { looksLikeFen, openLine, readPgn } from './sources';
import { ROOT, treeOf, type Place } from './tree';

const FAULTS_NAMED = 3;

interface PasteDialogProps {
  /** Resolves to whether it was put on the board. */
  onOpen: (place: Place) => Promise<boolean>;
  onClose: () => void;
}

export function PasteDialog({ onOpen, onClose }: PasteDialogProps) {
  const { t } = useTranslation('analysis');
  const [text, setText] = useState('');
  const [chess960, setChess960] = useState(false);
  const isFen = looksLikeFen(text);

  async function openPgn(): Promise<boolean> {
    const read = await readPgn(text);
    const isOver = read.tags.some(({ name, value }) => name === 'Result' && value !== '*');
    if (!(await onOpen({ tree: treeOf(read, isOver), id: ROOT }))) return false;
    const faulty = read.faults?.map(({ move }) => (move ? isolate(move) : t('paste.faultyText'))) ?? [];
    if (faulty.length > 0)
      toast(t('paste.faulty', { notes: joinParts(faulty.slice(0, FAULTS_NAMED)) }), 'danger');
    if (read.more_games) toast(t('paste.moreGames'));
    return true;
  }
  const open = useMutation({
    mutationFn: async () =>
      isFen
        ? onOpen(await openLine({ variant: chess960 ? 'chess960' : 'standard', fen: text.trim() }))
        : openPgn(),
    onSuccess: (opened) => opened && onClose(),
  });

  return (
    <Dialog
      title={t('paste.title')}
      onClose={onClose}
      wide
      footer={
        <Button variant="primary" busy={open.isPending || !text.trim()} onClick={() => open.mutate()}>
          {t('paste.action')}
        </Button>
      }
    >
      <Stack>
        <TextArea
          label={t('paste.label')}
          hint={t('paste.hint')}
          error={open.error ? errorText(open.error) : undefined}
          rows={9}
          dir="ltr"
          spellCheck={false}
          value={text}
          onChange={(value) => {
            setText(value);
            open.reset();
          }}
        />
        {isFen && <Switch label={t('chess960')} checked={chess960} onChange={setChess960} />}
      </Stack>
    </Dialog>
  );
}
