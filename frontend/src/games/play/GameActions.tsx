import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { useSite } from '../../api';
import { EXTENSIONS } from '../../app/extensions';
import { Slot } from '../../app/Slot';
import { Action, Actions, seatName, variantOf, type OfferKind } from '../../scoresheet';
import { confirm, toast, useShortcuts } from '../../ui';
import { GameMenu } from './GameMenu';
import { helpSetting } from './settings';
import type { Table } from './useTable';

declare module '../../app/types' {
  interface Slots {
    /** An `Action` at the foot of a game that is over. */
    afterGameAction: { table: Table };
  }
}

function WhilePlaying({ table: { game, me, mine, moves, stepping, actions } }: { table: Table }) {
  const { t } = useTranslation('play');
  const help = helpSetting.useValue();
  const engineless = useSite()?.engine === false && !variantOf(game.variant).board;
  const hintNote = EXTENSIONS.map((extension) => extension.useHintNote?.(game)).find(Boolean);
  const offline = game.mode !== 'online';
  const local = game.mode === 'local';
  const actor = me ?? game.turn;
  const seats = game.seats.length;
  const actorHasMoved = game.ply_count > (actor - game.start_turn + seats) % seats;
  const held = game.paused || moves.unconfirmed || actions.busy;
  const pausable = offline && (!game.clock || !game.rated);
  const abortable = !local && game.abortable && !game.forbidden?.includes('abort');
  const refused = (kind: OfferKind) => !local && game.declined === kind && game.declined_to === me;

  const togglePause = () => (pausable ? actions.pause(!game.paused) : toast(t('pause.rated')));
  useShortcuts({ Escape: togglePause }, offline);

  async function withHelp(kind: 'hint' | 'takeback') {
    const question = {
      title: t(`unrate.${kind}`),
      message: t('unrate.text'),
      action: t(`unrate.${kind}Action`),
    };
    if (offline && game.rated && !(await confirm(question))) return;
    stepping.go(stepping.count);
    if (kind === 'hint') actions.hint();
    else actions.offer('takeback');
  }

  async function resign() {
    const title = local ? t('resign.named', { name: seatName(game.seats[actor]) }) : t('resign.title');
    const message = t(game.rated ? 'resign.rated' : 'resign.text');
    if (await confirm({ title, message, action: t('action.resign'), danger: true })) actions.resign(actor);
  }

  return (
    <>
      {help && offline && (
        <Action
          icon="hint"
          label={t(game.hint_pending ? 'action.thinking' : 'action.hint')}
          note={hintNote}
          disabled={
            held || engineless || !mine.includes(game.turn) || game.hint_pending || game.hint !== null
          }
          onClick={() => void withHelp('hint')}
        />
      )}
      {help && !game.forbidden?.includes('takeback') && (
        <Action
          icon="undo"
          label={t(local ? 'action.undo' : 'action.takeback')}
          disabled={
            held ||
            game.offer?.kind === 'takeback' ||
            refused('takeback') ||
            (local ? game.ply_count === 0 : !actorHasMoved)
          }
          onClick={() => void withHelp('takeback')}
        />
      )}
      <Action
        icon="draw"
        label={t('action.draw')}
        disabled={held || game.offer !== null || refused('draw')}
        onClick={() => actions.offer('draw', true, actor)}
      />
      {abortable ? (
        <Action icon="close" label={t('action.abort')} onClick={actions.abort} />
      ) : (
        <Action icon="flag" label={t('action.resign')} onClick={() => void resign()} />
      )}
      {pausable && (
        <Action
          icon={game.paused ? 'resume' : 'pause'}
          label={t(game.paused ? 'action.continue' : 'action.pause')}
          onClick={togglePause}
        />
      )}
    </>
  );
}

function Afterwards({ table }: { table: Table }) {
  const { game, mine, actions } = table;
  const { t } = useTranslation('play');
  const [, navigate] = useLocation();
  const another = { bot: '/play/bot', local: '/play/local', online: '/play', imported: '/play' }[game.mode];
  const everyoneIsThere = game.seats.every((seat) => seat.name !== null && !seat.deleted);
  const refused = game.declined === 'rematch' && game.declined_to === mine[0];
  return (
    <>
      {game.rematch && (mine.length > 0 || game.public) ? (
        <Action
          icon="repeat"
          label={t('action.toRematch')}
          onClick={() => navigate(`/game/${game.rematch}`)}
        />
      ) : (
        mine.length > 0 &&
        everyoneIsThere &&
        !game.forbidden?.includes('rematch') &&
        game.mode !== 'imported' && (
          <Action
            icon="repeat"
            label={t('action.rematch')}
            disabled={actions.busy || refused || Boolean(game.offer?.agreed.includes(mine[0]))}
            onClick={() => actions.offer('rematch')}
          />
        )
      )}
      <Slot name="afterGameAction" props={{ table }} />
      <Action icon="plus" label={t('app:newGame')} onClick={() => navigate(another)} />
    </>
  );
}

/** The foot of the scoresheet. */
export function GameActions({ table }: { table: Table }) {
  const { t } = useTranslation('play');
  const [menu, setMenu] = useState(false);
  const { game, mine, actions } = table;
  return (
    <Actions>
      {game.status === 'playing' && mine.length > 0 && <WhilePlaying table={table} />}
      {game.status === 'waiting' && mine.length > 0 && (
        <Action icon="close" label={t('action.abort')} onClick={actions.abort} />
      )}
      {(game.status === 'finished' || game.status === 'aborted') && <Afterwards table={table} />}
      <Action icon="more" label={t('action.more')} onClick={() => setMenu(true)} />
      {menu && <GameMenu table={table} onClose={() => setMenu(false)} />}
    </Actions>
  );
}
