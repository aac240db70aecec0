/** A try's state and its rulings, in words and in marks. */
import { useTranslation } from 'react-i18next';
import type { Schemas } from '../api';
import { sideToMove } from '../board';
import { Remark } from './Remark';
import type { EndingTry } from './useEnding';

export const MARKS = {
  keeps: { glyph: '✓', tone: 'good', mood: 'right' },
  fastest: { glyph: '✓', tone: 'best', mood: 'right' },
  only: { glyph: '!', tone: 'best', mood: 'right' },
  slower: { glyph: '~', tone: 'neutral', mood: 'doubt' },
  unclear: { glyph: '?!', tone: 'doubt', mood: 'doubt' },
  spoils: { glyph: '×', tone: 'error', mood: 'wrong' },
} as const satisfies Record<Schemas['EndingRuling']['verdict'], object>;

export function Ruling({ attempt, waiting }: { attempt: EndingTry; waiting: boolean }) {
  const { t } = useTranslation('learn');
  const { card, state, rulings, position, hint, hold_moves } = attempt;
  const { goal } = card;
  const last = rulings.at(-1);
  const holdFor = Math.max(hold_moves - rulings.length, 1);
  if (waiting) return <Remark mood="plain">{t('ruling.waiting')}</Remark>;
  if (state !== 'playing') {
    const kept = rulings.length >= hold_moves && goal === 'hold' ? 'lasted' : goal;
    const late = rulings.at(-2)?.verdict === 'unclear';
    const otherwise =
      state === 'achieved' ? `achieved.how.${kept}` : `spoiled.how.${late ? 'earlier' : goal}`;
    return (
      <Remark mood={state === 'achieved' ? 'right' : 'wrong'} title={t(`${state}.${goal}`)}>
        {t(position.ending ? `ended.${position.ending}` : otherwise)}
      </Remark>
    );
  }
  if (hint) {
    const move = position.legal_plies.find(({ uci }) => uci === hint)?.san ?? hint;
    return <Remark mood="plain">{t('ruling.hint', { move })}</Remark>;
  }
  const aim = goal === 'hold' && t('ruling.holdFor', { count: holdFor });
  if (!last) {
    return (
      <Remark mood="plain" title={`${t(`goal.${goal}.${sideToMove(card.fen)}`)}.`}>
        {aim}
      </Remark>
    );
  }
  return (
    <Remark mood={MARKS[last.verdict].mood} title={t(`ruling.${goal}.${last.verdict}`)}>
      {last.mate_in ? t('ruling.mateIn', { count: last.mate_in }) : aim}
    </Remark>
  );
}
