/** The board at the heart of the landing page, replaying a famous game under a slowly circling camera. */
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Board, START_FEN, useViewChoice } from '../board';
import { Button, IconButton, useMediaQuery } from '../ui';
import styles from './Landing.module.css';
import { OPERA_GAME } from './operaGame';

const PLY_MS = 2000;
const MATE_MS = 7000;
/** The replay opens with the pieces already in play. */
const FIRST_PLY = 11;
const WHITE_WINS = { winner: 'white' } as const;

export function Showpiece() {
  const { t } = useTranslation('landing');
  const still = useMediaQuery('(prefers-reduced-motion: reduce)');
  const [playing, setPlaying] = useState(!still);
  const [ply, setPly] = useState(FIRST_PLY);
  const { view, choose } = useViewChoice();
  const move = ply > 0 ? OPERA_GAME[ply - 1] : null;
  const mate = ply === OPERA_GAME.length;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setPly(mate ? 0 : ply + 1), mate ? MATE_MS : PLY_MS);
    return () => clearTimeout(timer);
  }, [playing, ply, mate]);

  const other = view === '3d' ? '2d' : '3d';
  return (
    <figure className={styles.showpiece}>
      <div className={styles.stage} inert>
        <Board
          fill
          quiet
          controls={false}
          orbit={playing ? true : 'paused'}
          fen={move?.fen ?? START_FEN}
          lastMove={move}
          outcome={mate ? WHITE_WINS : null}
        />
      </div>
      <figcaption className={styles.caption}>
        <span>{t('game')}</span>
        <span className={`notation ${styles.move}`}>
          {move && `${Math.ceil(ply / 2)}${ply % 2 ? '.' : '…'} ${move.san}`}
        </span>
        <IconButton
          icon={playing ? 'pause' : 'resume'}
          label={t(playing ? 'pause' : 'resume')}
          onClick={() => setPlaying(!playing)}
        />
        <Button
          variant="quiet"
          icon={other === '3d' ? 'cube' : 'board'}
          aria-label={t(`board:show${other}`)}
          onClick={() => choose(other)}
        >
          {t(`board:settings.views.${other}`)}
        </Button>
      </figcaption>
    </figure>
  );
}
