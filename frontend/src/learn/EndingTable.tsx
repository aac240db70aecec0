import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { useSite } from '../api';
import { arrowOf, Board, playSound, sideToMove, type BoardBadge } from '../board';
import { Action, Actions, Band, MoveList, positionAt, Sheet, useStepping } from '../scoresheet';
import { BoardLayout, Button, Dock, ErrorNotice, Notice, useShortcuts, useStacked } from '../ui';
import { EndingAbout } from './EndingAbout';
import { Onward } from './Onward';
import { useEndings } from './queries';
import { MARKS, Ruling } from './Ruling';
import type { EndingTry, useEnding } from './useEnding';
import { useUnfolding } from './useUnfolding';
import styles from './Learn.module.css';

type Props = { attempt: EndingTry } & Omit<ReturnType<typeof useEnding>, 'query'>;

/** To one that is due, or else to the next in the list that is still to be done. */
function NextEnding({ after }: { after: string }) {
  const { t } = useTranslation('learn');
  const all = useEndings().data?.endings ?? [];
  const index = all.findIndex(({ id }) => id === after);
  const others = [...all.slice(index + 1), ...all.slice(0, index)];
  const next = others.find(({ due }) => due) ?? others.find(({ achieved }) => !achieved);
  return (
    <Onward base="/endings" href={next ? `/endings/${next.id}` : '/endings'} label={t('endings.next')} />
  );
}

function useEndSound(state: EndingTry['state']): void {
  const before = useRef(state);
  useEffect(() => {
    if (state !== before.current && state !== 'playing') playSound(state === 'achieved' ? 'right' : 'wrong');
    before.current = state;
  }, [state]);
}

export function EndingTable({ attempt, act, busy, sent, error }: Props) {
  const { t } = useTranslation('learn');
  const { card, position, rulings, state, awaits, hint, failed } = attempt;
  const [, navigate] = useLocation();
  const stacked = useStacked();
  const engineless = useSite()?.engine === false;
  const [flipped, setFlipped] = useState(false);
  const flip = () => setFlipped(!flipped);
  useEndSound(state);

  // The push that answers my move may come before the reply to it.
  const unconfirmed = sent && position.legal_plies.some(({ fen }) => fen === sent.fen) ? [sent] : [];
  const all = [...position.plies, ...unconfirmed];
  const ownEnd = all.length - (all.length > 0 && all.length % 2 === 0 ? 1 : 0);
  const plies = all.slice(0, useUnfolding(all.length, ownEnd));
  const { ply, count, go } = useStepping(plies.length);
  const follow = useEffectEvent(() => go(count));
  useEffect(() => follow(), [count]);

  const side = sideToMove(card.fen);
  const waiting = awaits !== null || unconfirmed.length > 0;
  const open = state === 'playing' && !waiting && !busy && ply === all.length;
  const askHint = () => act('hint');
  useShortcuts({ f: flip, h: open ? askHint : undefined });

  const wording = (verdict: keyof typeof MARKS) => t(`ruling.${card.goal}.${verdict}`);
  const own = Math.ceil(ply / 2) - 1;
  const ruled = own < 0 ? undefined : rulings.at(own)?.verdict;
  const landed = ruled && plies[2 * own].changes[0].to;
  const badges: BoardBadge[] = landed ? [{ ...MARKS[ruled], square: landed, label: wording(ruled) }] : [];
  function mark(index: number) {
    const verdict = index % 2 === 0 ? rulings.at(index / 2)?.verdict : undefined;
    return (
      verdict && (
        <span
          className={styles.mark}
          data-mood={MARKS[verdict].mood}
          role="img"
          aria-label={wording(verdict)}
        >
          {MARKS[verdict].glyph}
        </span>
      )
    );
  }

  const answer = (
    <Band className={styles.answer}>
      <Ruling attempt={attempt} waiting={waiting} />
      {state === 'achieved' && <NextEnding after={card.id} />}
      {(state === 'spoiled' || (open && rulings.at(-1)?.verdict === 'unclear')) && (
        <Button variant={open ? 'secondary' : 'primary'} icon="undo" busy={busy} onClick={() => act('back')}>
          {t('endings.back')}
        </Button>
      )}
    </Band>
  );
  const analysis = new URLSearchParams({ fen: card.fen, color: side });
  const actions = (
    <Actions>
      {state === 'playing' ? (
        <Action icon="hint" label={t('hint')} disabled={!open || hint !== null} onClick={askHint} />
      ) : (
        <Action
          icon="branch"
          label={t('endings.analyse')}
          onClick={() => navigate(`/analysis?${analysis}`)}
        />
      )}
      <Action
        icon="repeat"
        label={t('endings.restart')}
        disabled={busy || !all.length}
        onClick={() => act('again')}
      />
    </Actions>
  );

  return (
    <BoardLayout
      foot={stacked && <Dock>{answer}</Dock>}
      board={
        <Board
          {...positionAt({ ...position, plies }, ply)}
          legal={open ? position.legal_plies : []}
          orientation={flipped === (side === 'white') ? 'black' : 'white'}
          movable={open ? side : null}
          onMove={act}
          onFlip={flip}
          arrows={open && hint ? [arrowOf(hint, 'hint')] : undefined}
          badges={badges}
          fill={!stacked}
        />
      }
    >
      <Sheet data-open={open}>
        {(Boolean(error) || failed || engineless) && (
          <Band>
            <ErrorNotice error={error} />
            {(failed || engineless) && (
              <Notice tone="danger">{t(failed ? 'endings.failed' : 'endings.noEngine')}</Notice>
            )}
          </Band>
        )}
        {!stacked && answer}
        <EndingAbout card={card} />
        {stacked && actions}
        <MoveList plies={plies} startFen={card.fen} ply={ply} onSelect={go} mark={mark} />
        {!stacked && actions}
      </Sheet>
    </BoardLayout>
  );
}
