import { useTranslation } from 'react-i18next';
import { api, call, type Schemas } from '../api';
import { ENOUGH_GAMES, EstimatedMoves, ExplorerMoves, useExplorer } from '../archive';
import { sideToMove } from '../board';
import { numberedMove } from '../reviews';
import { Band } from '../scoresheet';
import { Button, IconButton } from '../ui';
import { countsText } from './counts';
import { notation, type Line } from './lines';
import { pathOf, useAddLine, useChange, type Repertoire } from './queries';
import styles from './Repertoire.module.css';

interface PositionMovesProps {
  repertoire: Repertoire;
  line: Line;
  fen?: string;
  position: Schemas['RepertoirePosition'];
  /** Absent while `position` is the one before. */
  onPlay?: (uci: string) => void;
}

/** What the repertoire has in the position on the board, and under that what my games have or people would play. */
export function PositionMoves({ repertoire, line, fen, position, onPlay }: PositionMovesProps) {
  const { id, color, can_edit } = repertoire;
  const { t } = useTranslation('repertoires');
  const add = useAddLine();
  const pause = useChange(({ uci, paused }: { uci: string; paused: boolean }) => {
    const body = { ...line, moves: [...line.moves, uci], paused };
    return call(api.PUT('/studies/{id}/drill/pause', { params: pathOf(id), body }));
  });
  const explorer = useExplorer({ color, fen, fen_variant: line.variant }, Boolean(fen));
  const unknown = !position.known && line.moves.length > 0;
  const mine = fen && sideToMove(fen) === color;

  return (
    <>
      <ul className={styles.rows} aria-label={t('tabs.moves')} aria-busy={!onPlay}>
        {position.moves.map(({ uci, san, paused, warning, counts }, place) => (
          <li key={place}>
            <button type="button" className={styles.pick} onClick={() => onPlay?.(uci)}>
              <b className="notation">{fen && onPlay ? numberedMove(fen, san) : san}</b>
              <small>
                {warning ? t('position.warning') : paused ? t('position.paused') : countsText(counts)}
              </small>
            </button>
            {!warning && (
              <IconButton
                icon={paused ? 'resume' : 'pause'}
                label={t(paused ? 'position.resume' : 'position.pause', { move: notation(san) })}
                busy={!onPlay || pause.isPending}
                onClick={() => pause.mutate({ uci, paused: !paused })}
              />
            )}
          </li>
        ))}
      </ul>
      {position.moves.length === 0 && (
        <Band>
          <p className="muted">
            {t(unknown ? 'position.unknown' : repertoire.start ? 'position.end' : 'position.empty')}{' '}
            {can_edit && (mine || !unknown) && t(mine ? 'position.playMine' : 'position.playTheirs')}
          </p>
          {can_edit && unknown && (
            <Button
              variant="primary"
              icon="plus"
              busy={add.isPending}
              onClick={() => add.mutate({ id, line })}
            >
              {t('addLine')}
            </Button>
          )}
        </Band>
      )}
      {explorer.data && explorer.data.moves.length > 0 && (
        <section>
          <h2 className={styles.heading}>{t('position.played')}</h2>
          <ExplorerMoves
            explorer={explorer.data}
            own
            onPlay={explorer.isPlaceholderData ? undefined : onPlay}
            onPoint={() => undefined}
          />
        </section>
      )}
      {explorer.data && explorer.data.total.games < ENOUGH_GAMES && (
        <EstimatedMoves line={line} onPlay={onPlay} />
      )}
    </>
  );
}
