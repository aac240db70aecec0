/** Sounds and announces what happens on a board. The position that a page opens with is not news. */
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { announce, openLiveRegion } from './announce';
import type { BoardModel } from './model/boardModel';
import { targetOf } from './model/moves';
import { leadsTo } from './model/placement';
import { targetsOf, type BoardState } from './model/state';
import { playMove, playSound } from './sound';
import { describeMove, pieceName } from './speech';

/** A piece touches down a little before its easing ends. */
const TOUCHDOWN = 0.85;

export function useMoveFeedback(
  model: BoardModel,
  travelMs: number,
  quiet: boolean,
  result: string | undefined,
): void {
  const { t } = useTranslation('board');

  const onChange = useEffectEvent((state: BoardState, before: BoardState) => {
    const { fen, lastMove } = state.input;
    if (fen !== before.input.fen && !state.input.editor) {
      const delay = lastMove && state.dropped === targetOf(lastMove) ? 0 : travelMs * TOUCHDOWN;
      if (lastMove && leadsTo(before.input.fen, lastMove, fen)) playMove(lastMove, delay);
      else playSound('move', delay);
      announce(lastMove ? describeMove(lastMove) : t('speech.newPosition'));
    }
    const piece = state.selected && state.placement.get(state.selected);
    if (piece && state.cursor && state.selected !== before.selected) {
      const targets = targetsOf(state).join(' ') || t('speech.nothing');
      const values = { piece: pieceName(piece), square: state.selected, targets };
      announce(t(state.input.editor ? 'speech.lifted' : 'speech.selected', values));
    }
    if (state.premove && state.premove !== before.premove)
      announce(t('speech.premove', { ...state.premove }));
  });

  useEffect(() => {
    if (quiet) return;
    openLiveRegion();
    return model.store.subscribe((state, before) => onChange(state, before));
  }, [model, quiet]);

  const announced = useRef(result);
  useEffect(() => {
    if (result && result !== announced.current && !quiet) announce(result);
    announced.current = result;
  }, [result, quiet]);
}
