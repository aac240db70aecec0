import { useTranslation } from 'react-i18next';
import { botOption } from '../bots';
import { useBots } from '../games';
import { formatNumber } from '../i18n/format';
import { colorName } from '../scoresheet';
import { useStudies, useStudy } from '../studies';
import { useThemes } from '../training';
import { Button, IconButton, Row, Select, Stack, TextField } from '../ui';
import { Choices } from './Choices';
import { NO_POSITION, type DraftProps } from './draft';
import { EndingFields, LessonFields } from './LearningFields';
import styles from './Homework.module.css';

const LEVELS = [400, 600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400];
const MAX_POSITIONS = 200;
const NOTATION = { dir: 'ltr', autoCapitalize: 'off', autoComplete: 'off', spellCheck: false } as const;

function Count({ draft, edit }: DraftProps) {
  const { t } = useTranslation('homework');
  return (
    <TextField
      label={t('set.count')}
      type="number"
      required
      min={1}
      max={50}
      value={draft.count}
      onChange={(count) => edit({ count })}
    />
  );
}

function Color({ draft, edit }: DraftProps) {
  const { t } = useTranslation('homework');
  const colors = (['white', 'black'] as const).map((value) => ({ value, label: colorName(value) }));
  const usual = t(draft.kind === 'game' ? 'set.sideToMove' : 'set.studyColor');
  return (
    <Select
      label={t('set.color')}
      value={draft.color}
      options={[{ value: '', label: usual }, ...colors]}
      onChange={(color) => edit({ color })}
    />
  );
}

function Puzzles({ draft, edit }: DraftProps) {
  const { t } = useTranslation('homework');
  const themes = useThemes().map((value) => ({ value, label: t(`puzzles:themes.${value}`) }));
  const levels = LEVELS.map((level) => ({
    value: String(level),
    label: formatNumber(level, { useGrouping: false }),
  }));
  return (
    <div className={styles.fields}>
      <Select
        label={t('puzzles:theme')}
        value={draft.theme}
        options={[{ value: '', label: t('puzzles:anyTheme') }, ...themes]}
        onChange={(theme) => edit({ theme })}
      />
      <Select
        label={t('set.level')}
        value={draft.rating}
        options={[{ value: '', label: t('set.ownLevel') }, ...levels]}
        onChange={(rating) => edit({ rating })}
      />
      <Count draft={draft} edit={edit} />
    </div>
  );
}

function Chapters({ draft, edit }: DraftProps) {
  const { t } = useTranslation('homework');
  return (
    <Choices
      label={t('set.allChapters')}
      options={useStudy(draft.study).data?.chapters ?? []}
      chosen={draft.chapters}
      onChange={(chapters) => edit({ chapters })}
    />
  );
}

function Study({ draft, edit }: DraftProps) {
  const { t } = useTranslation('homework');
  const studies = useStudies().data?.studies;
  const options = studies?.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return (
    <>
      <Select
        label={t('set.study')}
        hint={studies?.length === 0 && t('set.noStudies')}
        required
        value={draft.study}
        options={[{ value: '', label: t('set.choose') }, ...options]}
        onChange={(study) => edit({ study, chapters: undefined })}
      />
      {draft.kind === 'repertoire' && <Color draft={draft} edit={edit} />}
      {draft.study && <Chapters draft={draft} edit={edit} />}
    </>
  );
}

function Positions({ draft: { positions }, edit }: DraftProps) {
  const { t } = useTranslation('homework');
  const change = (index: number, part: object) =>
    edit({
      positions: positions.map((position, at) => (at === index ? { ...position, ...part } : position)),
    });
  return (
    <Stack>
      {positions.map(({ fen, solution }, index) => (
        <div key={index} className={styles.position}>
          <TextField
            {...NOTATION}
            label={t('set.fen', { number: index + 1 })}
            required
            maxLength={100}
            value={fen}
            onChange={(typed) => change(index, { fen: typed })}
          />
          <TextField
            {...NOTATION}
            label={t('set.solution', { number: index + 1 })}
            placeholder="Qg8+ Rxg8 Nf7#"
            required
            maxLength={1000}
            value={solution}
            onChange={(typed) => change(index, { solution: typed })}
          />
          <IconButton
            icon="trash"
            label={t('set.removePosition', { number: index + 1 })}
            disabled={positions.length === 1}
            onClick={() => edit({ positions: positions.filter((_, at) => at !== index) })}
          />
        </div>
      ))}
      <Row>
        <Button
          icon="plus"
          disabled={positions.length === MAX_POSITIONS}
          onClick={() => edit({ positions: [...positions, NO_POSITION] })}
        >
          {t('set.addPosition')}
        </Button>
      </Row>
    </Stack>
  );
}

function Game({ draft, edit }: DraftProps) {
  const { t } = useTranslation('homework');
  const bots = (useBots('standard').data ?? []).map(botOption);
  return (
    <>
      <div className={styles.fields}>
        <Select
          label={t('set.bot')}
          required
          value={draft.bot}
          options={[{ value: '', label: t('set.choose') }, ...bots]}
          onChange={(bot) => edit({ bot })}
        />
        <Color draft={draft} edit={edit} />
      </div>
      <TextField
        {...NOTATION}
        label={t('set.start')}
        hint={t('set.startHint')}
        maxLength={100}
        value={draft.fen}
        onChange={(fen) => edit({ fen })}
      />
    </>
  );
}

const FIELDS = {
  puzzles: Puzzles,
  study: Study,
  positions: Positions,
  repertoire: Study,
  drills: Count,
  game: Game,
  course: LessonFields,
  endings: EndingFields,
};

export function WorkFields(props: DraftProps) {
  const Fields = FIELDS[props.draft.kind];
  return <Fields {...props} />;
}
