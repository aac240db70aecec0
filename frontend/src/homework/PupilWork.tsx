import { useTranslation } from 'react-i18next';
import { api, call, type Schemas } from '../api';
import { Diagram, sideToMove, START_FEN } from '../board';
import { joinParts } from '../i18n/format';
import { lineText, numberedMove } from '../reviews';
import { Dialog, Icon, LinkButton, Loaded, Row, Stack } from '../ui';
import { ItemsDone } from './Items';
import { Spent } from './marks';
import { useMarks } from './queries';
import { Solution } from './Solution';
import styles from './Homework.module.css';

function TaskWork({ place, card, tries, hinted, outcome, spent_s }: Schemas['TaskMark']) {
  const { t } = useTranslation('homework');
  return (
    <div className={styles.task}>
      <Diagram fen={card.fen} orientation={sideToMove(card.fen)} />
      <Stack gap={1}>
        <h3>{joinParts([t('number', { number: place }), card.name])}</h3>
        <p>
          {joinParts([t(`outcome.${outcome ?? 'open'}`), hinted && t('hinted')])} ·{' '}
          <Spent seconds={spent_s} />
        </p>
        <ol className={styles.tries}>
          {tries.map(({ san, ply, right, at_s }, index) => (
            <li key={index} data-right={right}>
              <Icon name={right ? 'check' : 'close'} size={16} />
              <span className="visually-hidden">{t(right ? 'right' : 'wrong')}</span>
              <span className="notation">{numberedMove(card.fen, san, ply)}</span>
              <small className="muted">
                <Spent seconds={at_s} />
              </small>
            </li>
          ))}
        </ol>
        <p className="muted">
          {t('solution')} <Solution card={card} />
        </p>
      </Stack>
    </div>
  );
}

interface Props {
  assignment: Schemas['Assignment'];
  pupil: Schemas['PupilMark'];
  onClose: () => void;
}

export function PupilWork({ assignment: { id, fen, kind }, pupil, onClose }: Props) {
  const { t } = useTranslation('homework');
  const params = { path: { id, member: pupil.user_id } };
  const query = useMarks(['pupil', params], () =>
    call(api.GET('/assignments/{id}/marks/{member}', { params })),
  );
  return (
    <Dialog title={pupil.name} wide onClose={onClose}>
      <Loaded query={query}>
        {({ tasks, items, game, game_id }) => (
          <Stack>
            {items.length > 0 && <ItemsDone kind={kind} items={items} />}
            {tasks.length + items.length === 0 && (
              <p>{t(game ? `result.${game.result}` : `state.${pupil.state}`)}</p>
            )}
            {game && <p dir="ltr">{lineText(fen ?? START_FEN, game.moves)}</p>}
            {game_id && (
              <Row>
                <LinkButton href={`/game/${game_id}`}>{t('game.open')}</LinkButton>
              </Row>
            )}
            {tasks.map((task) => (
              <TaskWork key={task.place} {...task} />
            ))}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
