import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, API_ROOT, call, useLinkOrigin } from '../../api';
import { variantOf } from '../../scoresheet';
import { Button, copyText, Dialog, ErrorNotice, LinkButton } from '../../ui';
import { HelpSwitch, TurningSwitch } from './setup/switches';
import type { Table } from './useTable';
import styles from './Game.module.css';

function PgnButtons({ id, version }: { id: string; version: number }) {
  const { t } = useTranslation('play');
  // Fetched beforehand, since browsers allow copying only straight after a press.
  const pgn = useQuery({
    queryKey: ['pgn', id, version],
    queryFn: () => call(api.GET('/games/{id}/pgn', { params: { path: { id } }, parseAs: 'text' })),
  });
  return (
    <>
      <Button
        icon="copy"
        disabled={!pgn.data}
        onClick={() => void copyText(pgn.data ?? '', t('menu.pgnCopied'))}
      >
        {t('menu.copyPgn')}
      </Button>
      <LinkButton icon="download" href={`${API_ROOT}/games/${id}/pgn`} download={`flightsquare-${id}.pgn`}>
        {t('menu.downloadPgn')}
      </LinkButton>
      <ErrorNotice error={pgn.error} />
    </>
  );
}

export function GameMenu({ table: { game, mine, board }, onClose }: { table: Table; onClose: () => void }) {
  const origin = useLinkOrigin();
  const { t } = useTranslation('play');
  const { rules } = variantOf(game.variant);
  return (
    <Dialog title={t('menu.title')} onClose={onClose}>
      <div className={styles.menu}>
        <PgnButtons id={game.id} version={game.version} />
        {rules && (
          <LinkButton icon="info" href={rules}>
            {t('menu.rules')}
          </LinkButton>
        )}
        <Button icon="board" onClick={() => void copyText(board.fen, t('menu.fenCopied'))}>
          {t('menu.copyFen')}
        </Button>
        <Button
          icon="link"
          onClick={() =>
            void copyText(
              origin + location.pathname + location.search,
              t(game.public ? 'menu.linkCopied' : 'menu.privateLinkCopied'),
            )
          }
        >
          {t('menu.copyLink')}
        </Button>
      </div>
      {mine.length > 0 && <HelpSwitch />}
      {game.mode === 'local' && <TurningSwitch />}
      <p className={styles.keys}>{t('menu.keys')}</p>
    </Dialog>
  );
}
