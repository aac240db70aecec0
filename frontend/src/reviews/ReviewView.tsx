import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { defineSetting } from '../api';
import { Board, type Side } from '../board';
import { MoveList, OpeningName, Sheet, StepButtons, type Game } from '../scoresheet';
import { BoardLayout, IconButton, Tabs, useShortcuts, useStacked } from '../ui';
import { Commentary } from './Commentary';
import { Gauge } from './Gauge';
import { Graph } from './Graph';
import { KeyMoments } from './KeyMoments';
import { LabelMark } from './LabelMark';
import { isError, isKeyMoment, keyMomentPlies } from './labels';
import { Players } from './Players';
import { Report } from './Report';
import type { Review } from './types';
import { useWalk } from './useWalk';
import styles from './Review.module.css';

const graphOpen = defineSetting('reviewGraph', true);

type Tab = 'report' | 'moments' | 'moves';

interface ReviewViewProps {
  game: Game;
  /** Absent until the first sweep is done; the game can be stepped through meanwhile. */
  review?: Review;
  facing: Side;
  /** The side that the reader played. */
  me?: Side;
  status?: ReactNode;
  actions: (ply: number) => ReactNode;
}

export function ReviewView({ game, review, facing, me, status, actions }: ReviewViewProps) {
  const { t } = useTranslation('reviews');
  const stacked = useStacked();
  const walk = useWalk(game, review);
  const [flipped, setFlipped] = useState(false);
  const [chosenTab, setTab] = useState<Tab>();
  const open = graphOpen.useValue();

  const flip = () => setFlipped(!flipped);
  const nextMoment = keyMomentPlies(review?.moves ?? []).find((ply) => ply > walk.ply);
  const toNextMoment = () => nextMoment && walk.go(nextMoment);
  useShortcuts({ f: flip, n: toNextMoment, ' ': walk.autoplay.toggle });

  function mark(index: number): ReactNode {
    const move = review?.moves[index];
    return move && (isError(move.label) || isKeyMoment(move)) && <LabelMark label={move.label} />;
  }
  const moveList = (
    <MoveList plies={game.plies} startFen={game.start_fen} ply={walk.ply} onSelect={walk.go} mark={mark} />
  );
  const graph = review && open && (
    <div className={styles.graph}>
      <Graph review={review} startFen={game.start_fen} ply={walk.ply} onSelect={walk.go} />
    </div>
  );
  const steps = (
    <StepButtons {...walk.steps}>
      <IconButton
        icon={walk.autoplay.playing ? 'pause' : 'resume'}
        label={t(walk.autoplay.playing ? 'autoplay.pause' : 'autoplay.play')}
        onClick={walk.autoplay.toggle}
      />
      <IconButton icon="flag" label={t('moments.next')} busy={!nextMoment} onClick={toNextMoment} />
    </StepButtons>
  );

  // The report greets the reader, and gives way to the moves at the first step.
  const tabs: Tab[] = stacked ? ['report', 'moments'] : ['report', 'moments', 'moves'];
  const wanted = chosenTab ?? (walk.ply === 0 ? 'report' : 'moves');
  const tab = tabs.includes(wanted) ? wanted : 'report';
  const movesTab = (
    <>
      <OpeningName opening={game.opening} />
      {moveList}
    </>
  );

  return (
    <BoardLayout
      className={clsx(styles.layout, open && styles.withGraph)}
      board={
        <Board
          {...walk.board}
          orientation={(facing === 'white') !== flipped ? 'white' : 'black'}
          onFlip={flip}
          fill={!stacked}
        />
      }
      under={
        <>
          <Gauge score={walk.score}>
            <IconButton
              icon="graph"
              label={t('graph.toggle')}
              aria-expanded={open}
              onClick={() => graphOpen.set(!open)}
            />
          </Gauge>
          {!stacked && graph}
        </>
      }
    >
      <Sheet>
        {stacked ? moveList : <Players game={game} review={review} />}
        {status}
        {review && <Commentary game={game} review={review} walk={walk} me={me} />}
        {stacked && steps}
        {stacked && graph}
        {stacked && <Players game={game} review={review} />}
        {review ? (
          <Tabs
            className={styles.tabs}
            label={t('tabs.name')}
            tabs={tabs.map((value) => ({ value, label: t(`tabs.${value}`) }))}
            value={tab}
            onChange={setTab}
          >
            {tab === 'moves' && movesTab}
            {tab === 'report' && <Report game={game} review={review} />}
            {tab === 'moments' && (
              <KeyMoments game={game} review={review} me={me} ply={walk.ply} onSelect={walk.go} />
            )}
          </Tabs>
        ) : (
          !stacked && movesTab
        )}
        {!stacked && steps}
        {actions(walk.ply)}
      </Sheet>
    </BoardLayout>
  );
}
