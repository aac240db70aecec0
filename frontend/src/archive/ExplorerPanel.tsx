import { useState } from 'react';
import { useUser, type Schemas } from '../api';
import { Loaded } from '../ui';
import { ShelfFilter } from './controls';
import { ENOUGH_GAMES, EstimatedMoves } from './estimate/EstimatedMoves';
import { ExplorerMoves } from './ExplorerMoves';
import type { Filters } from './filters';
import { useExplorer } from './queries';
import styles from './ExplorerPanel.module.css';

interface ExplorerPanelProps {
  fen: string;
  /** The way to that position. */
  line: Schemas['Line'];
  onPlay: (uci: string) => void;
}

/** What was played from a position, or would be, for the sheet of another page. */
export function ExplorerPanel({ fen, line, onPlay }: ExplorerPanelProps) {
  const user = useUser();
  const [filters, change] = useState<Filters>({});
  const { collection } = filters;
  const explorer = useExplorer({ fen, fen_variant: line.variant, ...(collection && { collection }) }, true);
  const hasShelf = user !== null || collection;
  const few = !hasShelf || (explorer.data && explorer.data.total.games < ENOUGH_GAMES);
  return (
    <div className={styles.panel}>
      <ShelfFilter {...{ filters, change }} />
      {hasShelf && (
        <Loaded query={explorer}>
          {(data) =>
            data.total.games > 0 && (
              <ExplorerMoves
                explorer={data}
                own={!collection}
                onPlay={explorer.isPlaceholderData ? undefined : onPlay}
                onPoint={() => undefined}
              />
            )
          }
        </Loaded>
      )}
      {few && <EstimatedMoves line={line} onPlay={onPlay} />}
    </div>
  );
}
