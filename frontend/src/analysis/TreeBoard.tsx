/** The one analysis board: a tree on the board, with the engine, the explorer and the notes beside it. */
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { defineSetting } from '../api';
import { ExplorerPanel } from '../archive';
import { arrowOf, Board, type PenColor, type Side } from '../board';
import { Gauge } from '../reviews';
import { Actions, Band, OpeningName, Sheet, StepButtons } from '../scoresheet';
import { BoardLayout, copyText, ErrorState, IconButton, Tabs, useShortcuts, useStacked } from '../ui';
import { PENS, shapesOf, withShape } from './comments';
import { EnginePanel } from './EnginePanel';
import { MOVE_MARKS } from './marks';
import { NotePanel, toggleMoveMark } from './NotePanel';
import { canRemove, fenAt, PASS, promotable } from './tree';
import { TreeView } from './TreeView';
import { scoreOfResult, useEngineLines } from './useEngineLines';
import type { TreeEditor } from './useTreeEditor';
import styles from './Analysis.module.css';

const TOOLS = ['engine', 'explorer', 'notes'] as const;
const REDO = { path: 'M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H13' };

const engineOn = defineSetting('analysisEngine', true);
const chosenTool = defineSetting<(typeof TOOLS)[number]>('analysisTool', 'engine', TOOLS);

function useUndoKeys({ undo, redo }: TreeEditor): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const letter = event.key > '~' ? event.code.slice('Key'.length) : event.key;
    const run = { z: event.shiftKey ? redo : undo, y: redo }[letter?.toLowerCase()];
    const typing =
      event.target instanceof HTMLTextAreaElement ||
      (event.target instanceof HTMLInputElement && event.target.value);
    if (!run || !(event.ctrlKey || event.metaKey) || typing || document.querySelector('[role=dialog]'))
      return;
    event.preventDefault();
    run();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

function Steps({ editor }: { editor: TreeEditor }) {
  const { t } = useTranslation('analysis');
  const { tree, id } = editor;
  return (
    <StepButtons {...editor.steps}>
      {!editor.readOnly && (
        <>
          <IconButton
            icon="up"
            label={t('tools.promote')}
            busy={!promotable(tree, id)}
            onClick={editor.promote}
          />
          <IconButton
            icon="trash"
            label={t('tools.remove')}
            busy={!canRemove(tree, id)}
            onClick={editor.remove}
          />
        </>
      )}
      <IconButton icon="undo" label={t('tools.undo')} busy={!editor.canUndo} onClick={editor.undo} />
      <IconButton icon={REDO} label={t('tools.redo')} busy={!editor.canRedo} onClick={editor.redo} />
    </StepButtons>
  );
}

/** The position's opening, and ways to take it elsewhere. */
function PositionRow({ editor: { tree, id, position } }: { editor: TreeEditor }) {
  const { t } = useTranslation('analysis');
  const [, navigate] = useLocation();
  const fen = fenAt(tree, id);
  return (
    <div className={styles.tools}>
      <OpeningName opening={position.data?.opening ?? null} />
      <IconButton icon="copy" label={t('tools.copyFen')} onClick={() => void copyText(fen)} />
      <IconButton
        icon="bird"
        label={t('tools.play')}
        busy={Boolean(position.data?.ending)}
        onClick={() => navigate(`/play/bot?${new URLSearchParams({ variant: tree.variant, fen })}`)}
      />
    </div>
  );
}

interface TreeBoardProps {
  editor: TreeEditor;
  facing: Side;
  /** Bands above the moves. */
  head?: ReactNode;
  /** `Action`s for the sheet's foot. */
  actions?: ReactNode;
  /** Without it there is neither the engine nor the explorer. */
  engine?: boolean;
  /** The stored game that the tree is of. */
  game?: string;
}

export function TreeBoard({ editor, facing, head, actions, engine: aided = true, game }: TreeBoardProps) {
  const { t } = useTranslation('analysis');
  const stacked = useStacked();
  const [flipped, setFlipped] = useState(false);
  const [heldPen, setPen] = useState<PenColor | null>(null);
  const { tree, id, steps, readOnly } = editor;
  const { ply, comment } = tree.nodes[id];
  const position = editor.position.data;
  const tools = TOOLS.filter((one) => (one === 'notes' ? !readOnly : aided));
  const chosen = chosenTool.useValue();
  const tool = tools.includes(chosen) ? chosen : tools.at(0);
  const pen = tool === 'notes' ? heldPen : null;

  const on = engineOn.useValue() && aided;
  const stuck = position?.legal.length === 0;
  const engine = useEngineLines(on && position && !stuck ? editor.line : null, { game });
  const best = tool === 'engine' ? engine.answer?.lines.at(0)?.moves[0] : undefined;
  const { arrows, circles } = shapesOf(comment);
  const lastMove = ply?.uci === PASS ? undefined : ply;

  function playMove(uci: string | undefined): void {
    const move = position?.legal_plies.find((one) => one.uci === uci);
    if (move) editor.play(move);
  }
  function write(): void {
    flushSync(() => chosenTool.set('notes'));
    document.querySelector<HTMLElement>('[data-note=comment]')?.focus();
  }
  function nextPen(): void {
    chosenTool.set('notes');
    setPen(PENS.at(pen ? PENS.indexOf(pen) + 1 : 0) ?? null);
  }
  const onFlip = () => setFlipped(!flipped);
  const onDraw = (from: string, to: string) =>
    editor.annotate({ comment: withShape(comment, pen ?? 'green', from, to) });
  useUndoKeys(editor);
  useShortcuts({
    ArrowLeft: () => steps.go(steps.ply - 1),
    ArrowRight: () => steps.go(steps.ply + 1),
    ArrowUp: () => editor.sidestep(-1),
    ArrowDown: () => editor.sidestep(1),
    Home: () => steps.go(0),
    End: () => steps.go(steps.count),
    Delete: editor.remove,
    ' ': () => playMove(best),
    e: () => engineOn.set(!engineOn.get()),
    f: onFlip,
    u: editor.promote,
    n: write,
    d: nextPen,
    ...Object.fromEntries(MOVE_MARKS.map((nag) => [nag, () => toggleMoveMark(editor, nag)])),
  });

  return (
    <BoardLayout
      board={
        <Board
          fen={fenAt(tree, id)}
          check={lastMove ? undefined : position?.check}
          legal={position?.legal_plies}
          movable={pen ? null : 'both'}
          onMove={editor.play}
          onDraw={readOnly ? undefined : onDraw}
          drawing={pen !== null}
          arrows={best ? [arrowOf(best, 'best'), ...arrows] : arrows}
          orientation={(facing === 'white') !== flipped ? 'white' : 'black'}
          {...{ lastMove, circles, onFlip }}
          fill={!stacked}
        />
      }
      under={
        aided && <Gauge score={stuck ? scoreOfResult(position.result) : on ? engine.score : undefined} />
      }
    >
      <Sheet>
        {stacked && <Steps editor={editor} />}
        {head}
        {editor.position.isError && (
          <Band>
            <ErrorState error={editor.position.error} onRetry={editor.position.refetch} />
          </Band>
        )}
        <TreeView tree={tree} current={id} onSelect={editor.select} />
        {!stacked && <Steps editor={editor} />}
        {tool && (
          <Tabs
            className={styles.toolTabs}
            label={t('tabs.label')}
            tabs={tools.map((value) => ({ value, label: t(`tabs.${value}`) }))}
            value={tool}
            onChange={chosenTool.set}
          >
            {tool === 'engine' && (
              <EnginePanel {...{ engine, on, position }} onSwitch={engineOn.set} onPlay={playMove} />
            )}
            {tool === 'explorer' && (
              <ExplorerPanel fen={fenAt(tree, id)} line={editor.line} onPlay={playMove} />
            )}
            {tool === 'notes' ? (
              <NotePanel {...{ editor, pen }} onPen={setPen} />
            ) : (
              <PositionRow editor={editor} />
            )}
          </Tabs>
        )}
        {actions && <Actions>{actions}</Actions>}
      </Sheet>
    </BoardLayout>
  );
}
