import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Diagram } from '../board';
import { formatDate, isolate } from '../i18n/format';
import { Button, Icon, useMediaQuery } from '../ui';
import { ChoiceFilter, ShelfFilter, TypedFilter, type FilterProps } from './controls';
import { activeCount, CLOCKS, NO_FILTERS, SOURCES, without, type FilterName } from './filters';
import { describeMaterial } from './material';
import { MaterialDialog } from './MaterialDialog';
import { openingName } from '../scoresheet';
import { PositionDialog } from './PositionDialog';
import { useOpeningNames } from './queries';
import styles from './FilterBar.module.css';

/** Set by a dialog, or by links from elsewhere. */
const WITHOUT_FIELD = [
  'fen',
  'material',
  'family',
  'reason',
  'phase',
  'time_left',
  'reviewed',
  'batch',
  'ids',
] as const;
const FOLDED = ['event', 'round', 'clock', 'source', 'from', 'to'] as const;
const FOLDED_ON_PHONE = ['opening', 'color', 'result', ...FOLDED] as const;

/** The filters that are in force but whose fields are out of sight. Pressing one removes it. */
export function FilterChips({ names, filters, change }: FilterProps & { names: readonly FilterName[] }) {
  const { t } = useTranslation('archive');
  const family = useOpeningNames(filters.family ?? '')?.typed;
  function describe(name: FilterName, value: string): string {
    if (name === 'family') return family?.name === value ? openingName(family) : value;
    if (name === 'opening' || name === 'event') return value;
    if (name === 'round') return t('row.round', { round: isolate(value) });
    if (name === 'material') return describeMaterial(value);
    if (name === 'from' || name === 'to') return t(`chips.${name}`, { date: formatDate(`${value}T12:00`) });
    if (name === 'fen' || name === 'reviewed' || name === 'batch' || name === 'ids')
      return t(`chips.${name}`);
    const group =
      name === 'reason'
        ? 'reasons'
        : name === 'phase' || name === 'time_left'
          ? `chips.${name}`
          : `filters.${name}`;
    return t(`${group}.${value}`, { defaultValue: value });
  }
  return names.map((name) => {
    const value = filters[name];
    if (!value) return null;
    const text = describe(name, value);
    return (
      <button
        key={name}
        type="button"
        className={styles.chip}
        aria-label={t('chips.remove', { filter: text })}
        onClick={() => change(without(name === 'fen' ? ['fen', 'fen_variant'] : [name]))}
      >
        {name === 'fen' && <Diagram fen={value} label="" className={styles.thumbnail} />}
        <bdi>{text}</bdi>
        <Icon name="close" size={14} />
      </button>
    );
  });
}

export function FilterBar(props: FilterProps) {
  const { filters, change } = props;
  const { t } = useTranslation('archive');
  const id = useId();
  const phone = useMediaQuery('(width < 720px)');
  const [open, setOpen] = useState(false);
  const [choosing, setChoosing] = useState<'position' | 'material'>();
  // In a collection, colours and wins are those of the player who is searched for.
  const hasSubject = !filters.collection || Boolean(filters.player);
  const changeKeepingSense: FilterProps['change'] = (changes) =>
    change(
      filters.collection && changes.player === '' ? { ...changes, ...without(['color', 'result']) } : changes,
    );

  const common = (
    <>
      <TypedFilter name="opening" {...props} />
      {hasSubject && <ChoiceFilter name="color" values={['white', 'black']} {...props} />}
      <ChoiceFilter
        name="result"
        values={[...(hasSubject ? ['win', 'loss'] : []), 'draw', 'white', 'black']}
        {...props}
      />
    </>
  );
  return (
    <div className={styles.bar} role="search" aria-label={t('filters.label')}>
      <div className={styles.first}>
        {!phone && <ShelfFilter {...props} />}
        <TypedFilter name="player" filters={filters} change={changeKeepingSense} />
        {!phone && common}
        <Button icon="filter" aria-expanded={open} aria-controls={id} onClick={() => setOpen(!open)}>
          {t(phone ? 'filters.label' : 'filters.more')}
        </Button>
      </div>
      <div id={id} className={styles.rest} hidden={!open}>
        {phone && <ShelfFilter {...props} />}
        {phone && common}
        <TypedFilter name="event" {...props} />
        <TypedFilter name="round" {...props} />
        <ChoiceFilter name="clock" values={CLOCKS} {...props} />
        {!filters.collection && <ChoiceFilter name="source" values={SOURCES} {...props} />}
        <TypedFilter name="from" {...props} />
        <TypedFilter name="to" {...props} />
        <Button icon="board" onClick={() => setChoosing('position')}>
          {t('position.open')}
        </Button>
        <Button icon="search" onClick={() => setChoosing('material')}>
          {t('material.open')}
        </Button>
      </div>
      {activeCount(filters) > 0 && (
        <div className={styles.chips}>
          <FilterChips
            names={[...WITHOUT_FIELD, ...(open ? [] : phone ? FOLDED_ON_PHONE : FOLDED)]}
            {...props}
          />
          <Button variant="quiet" onClick={() => change(NO_FILTERS)}>
            {t('filters.clear')}
          </Button>
        </div>
      )}
      {choosing === 'material' && (
        <MaterialDialog
          material={filters.material}
          onClose={() => setChoosing(undefined)}
          onChoose={(material) => change({ material })}
        />
      )}
      {choosing === 'position' && (
        <PositionDialog
          fen={filters.fen}
          onClose={() => setChoosing(undefined)}
          onChoose={(fen) => change({ fen, fen_variant: undefined })}
        />
      )}
    </div>
  );
}
