import i18next from 'i18next';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Side } from '../board';
import type { Game } from '../scoresheet';
import { Badge, Button } from '../ui';
import { chancesAround } from './chances';
import { LineDetour, TryDetour } from './Detours';
import { LabelChip } from './LabelMark';
import { isError, keyMomentPlies } from './labels';
import { rankedMoments } from './lessons';
import { isolate, lineText, numberedMove } from './notation';
import { PeersNote } from './PeersNote';
import { followsGame, quotesReply, reasonText } from './reasonText';
import { summaryOf } from './summary';
import { durationText, timeSpent } from './timeSpent';
import type { Review, ReviewedMove } from './types';
import { useMayAskEngine } from './useTrial';
import type { Walk } from './useWalk';
import styles from './Commentary.module.css';

const BETTER_LINE_PLIES = 8;
const QUOTED_PLIES = 2;
/** Overlooking mate is an error even where the win chance hardly moves. */
const NOTABLE_LOSS = 1;

interface CommentaryProps {
  game: Game;
  review: Review;
  walk: Walk;
  me?: Side;
}

function Summary({ game, review, walk, me }: CommentaryProps) {
  const { t } = useTranslation('reviews');
  const [lead, ...rest] = summaryOf(game, review, me);
  const first = keyMomentPlies(review.moves).at(0);
  const lesson = rankedMoments(review.moves, me).find((ply) => {
    const { color, label } = review.moves[ply - 1];
    return color === me && isError(label);
  });
  return (
    <>
      <p className={styles.summary}>{lead}</p>
      {rest.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <div className={styles.buttons} data-dock>
        <Button variant="primary" onClick={() => walk.go(lesson ?? first ?? 1)}>
          {t(lesson ? 'mine.lesson' : first ? 'moments.first' : 'begin')}
        </Button>
      </div>
    </>
  );
}

/** Where no reason says how the opponent answers an error, nor that it missed something plain, this does. */
function refutationText(move: ReviewedMove, fen: string): string[] {
  const told = move.reasons.some((reason) => quotesReply(reason) || reason.material || reason.mate_in);
  if (told || !move.refutation) return [];
  const moves = isolate(lineText(fen, move.refutation.san.slice(0, QUOTED_PLIES), 1));
  return [i18next.t('reviews:refutation.text', { moves })];
}

function MoveComment({ game, review, walk, move }: CommentaryProps & { move: ReviewedMove }) {
  const { t } = useTranslation('reviews');
  const index = walk.ply - 1;
  const spent = timeSpent(game)?.[index];
  const mayTry = useMayAskEngine();
  const wrong = isError(move.label);
  const fell = wrong && move.loss >= NOTABLE_LOSS;
  const improvable = move.best !== move.uci && move.label !== 'book';
  const better = move.reasons.find((reason) => !followsGame(reason) && reason.line[0] === move.best);
  const proof = move.reasons.find((reason) => reason !== better && reason.line.length > 1);
  const why = proof?.line ?? move.refutation?.line;
  const sentences = move.reasons.map((reason) => reasonText(reason, walk.fenBefore));
  const best = isolate(numberedMove(walk.fenBefore, move.best_san));
  return (
    <>
      <header className={styles.head}>
        <h2 className="notation">{numberedMove(walk.fenBefore, move.san)}</h2>
        <LabelChip label={move.label} />
        {move.missed_chance && <Badge tone="accent">{t('labels.missed_chance')}</Badge>}
        {move.rare && <Badge tone="accent">{t('peers.badge')}</Badge>}
        {typeof spent === 'number' && (
          <span className={styles.aside} title={t('time.spent')}>
            {durationText(spent)}
          </span>
        )}
      </header>
      <p>
        {[...sentences, ...refutationText(move, walk.fenBefore)].join(' ') ||
          t(`remarks.${move.label}`, { best })}
      </p>
      {(fell || move.peers) && (
        <p className={styles.figures}>
          {fell && t('chances', chancesAround(review, index))} <PeersNote move={move} />
        </p>
      )}
      <div className={styles.buttons} data-dock>
        {wrong && mayTry && (
          <Button variant="primary" onClick={walk.tryAgain}>
            {t('try.start')}
          </Button>
        )}
        {improvable && (
          <Button
            onClick={() => walk.playLine(better?.line ?? move.best_line.slice(0, BETTER_LINE_PLIES), better)}
          >
            {t('line.better')}
          </Button>
        )}
        {why && <Button onClick={() => walk.playLine(why, proof)}>{t('line.why')}</Button>}
      </div>
    </>
  );
}

/** What there is to say about the position on the board. */
export function Commentary(props: CommentaryProps) {
  const { t } = useTranslation('reviews');
  const { move, detour, ply } = props.walk;

  // A pressed button here is often replaced by what it leads to; the focus stays nearby.
  const section = useRef<HTMLElement>(null);
  const pressed = useRef(false);
  useEffect(() => {
    if (pressed.current && document.activeElement === document.body)
      section.current?.focus({ preventScroll: true });
    pressed.current = false;
  }, [detour, ply]);

  function content() {
    if (!move) return <Summary {...props} />;
    if (detour?.kind === 'line')
      return <LineDetour walk={props.walk} reason={detour.reason} follows={detour.follows} />;
    if (detour) return <TryDetour walk={props.walk} move={move} attempt={detour.attempt} />;
    return <MoveComment {...props} move={move} />;
  }
  return (
    <section
      ref={section}
      className={styles.commentary}
      aria-label={t('commentary')}
      aria-live="polite"
      tabIndex={-1}
      data-detour={Boolean(detour)}
      onClickCapture={() => (pressed.current = true)}
    >
      {content()}
    </section>
  );
}
