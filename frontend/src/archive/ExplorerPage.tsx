import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useUser, type Schemas } from '../api';
import { Slot } from '../app/Slot';
import { arrowOf, Board, START_FEN } from '../board';
import { Band, MoveList, OpeningName, Sheet, StepButtons } from '../scoresheet';
import { BoardLayout, ErrorState, LinkButton, Loaded, Page, useShortcuts, useStacked } from '../ui';
import { ChoiceFilter, ShelfFilter, TypedFilter } from './controls';
import { ENOUGH_GAMES, EstimatedMoves } from './estimate/EstimatedMoves';
import { ExplorerMoves } from './ExplorerMoves';
import { CLOCKS, gamesHref, hrefWith, useFilters } from './filters';
import { IndexingNotice } from './notices';
import { useExplorer } from './queries';
import { useExploredLine } from './useExploredLine';
import styles from './Explorer.module.css';

declare module '../app/types' {
  interface Slots {
    /** A small button at the foot of the explorer, for the line that is on the board. */
    explorerAction: { line: Schemas['Line'] & { moves: string[] } };
  }
}

export default function ExplorerPage() {
  const { t } = useTranslation('archive');
  const user = useUser();
  const stacked = useStacked();
  const [filters, change] = useFilters();
  const { whole, current, stepping, fen, lastMove, opening, line, ...explored } = useExploredLine();
  const here = { ...filters, fen };
  const explorer = useExplorer(here, Boolean(fen));
  const [pointed, setPointed] = useState<string>();
  const [flipped, setFlipped] = useState(false);
  const flip = () => setFlipped(!flipped);
  useShortcuts({ f: flip });

  const ready = current && !explorer.isPlaceholderData;
  const games = explorer.data?.total.games ?? 0;
  const controls = { filters, change };
  function play(uci: string): void {
    setPointed(undefined);
    explored.play(uci);
  }

  function moves() {
    if (whole.isError) return <ErrorState error={whole.error} />;
    const estimate = <EstimatedMoves line={line} onPlay={current && play} onPoint={setPointed} />;
    const hasShelf = user !== null || filters.collection;
    return (
      <>
        {hasShelf && (
          <Loaded query={explorer}>
            {(data) =>
              data.total.games > 0 ? (
                <ExplorerMoves
                  explorer={data}
                  own={!filters.collection}
                  onPlay={ready ? play : undefined}
                  onPoint={setPointed}
                />
              ) : (
                <p className={styles.none}>{t('explorer.none')}</p>
              )
            }
          </Loaded>
        )}
        {(!hasShelf || explorer.data) && games < ENOUGH_GAMES && estimate}
      </>
    );
  }

  const trail = (
    <div className={styles.trail}>
      <MoveList
        plies={whole.data?.plies ?? []}
        startFen={whole.data?.start_fen ?? START_FEN}
        ply={stepping.ply}
        onSelect={stepping.go}
      />
    </div>
  );
  const fields = (
    <div className={styles.fields}>
      <ShelfFilter {...controls} />
      {filters.collection && <TypedFilter name="player" {...controls} />}
      {(!filters.collection || filters.player) && (
        <ChoiceFilter name="color" values={['white', 'black']} {...controls} />
      )}
      <ChoiceFilter name="clock" values={CLOCKS} {...controls} />
    </div>
  );
  return (
    <Page title={t('explorer.title')} width="board">
      <BoardLayout
        board={
          <Board
            fen={fen ?? START_FEN}
            lastMove={lastMove}
            legal={current?.legal_plies}
            movable="both"
            orientation={(filters.color === 'black') !== flipped ? 'black' : 'white'}
            arrows={pointed && current?.legal.includes(pointed) ? [arrowOf(pointed, 'line')] : []}
            onMove={(move) => play(move.uci)}
            onFlip={flip}
            fill={!stacked}
          />
        }
      >
        <Sheet className={styles.sheet}>
          {!stacked && fields}
          {trail}
          <OpeningName opening={opening} />
          <div className={styles.scroller}>
            <IndexingNotice games={explorer.data?.unindexed} />
            {moves()}
          </div>
          {!stacked && <StepButtons {...stepping} />}
          <Band className={styles.links}>
            {games > 0 && (
              <LinkButton icon="games" href={gamesHref(here)}>
                {t('count', { count: games })}
              </LinkButton>
            )}
            <LinkButton icon="search" href={hrefWith('/analysis', { fen, variant: filters.fen_variant })}>
              {t('explorer.analyse')}
            </LinkButton>
            <Slot name="explorerAction" props={{ line }} />
          </Band>
          {stacked && fields}
        </Sheet>
      </BoardLayout>
    </Page>
  );
}
