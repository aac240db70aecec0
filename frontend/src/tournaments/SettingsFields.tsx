import { useTranslation } from 'react-i18next';
import type { Schemas } from '../api';
import { ClockPicker, TIMED_CLOCKS, useBots } from '../games';
import { Select, Stack, Switch, TextField } from '../ui';
import { roundsUpTo } from './words';

type Tiebreak = Schemas['Tiebreak'];
export type Settings = Required<Schemas['TournamentSettings']> &
  Pick<Schemas['Tournament'], 'format' | 'venue' | 'status'>;

interface FieldsProps {
  settings: Settings;
  set: (changes: Partial<Settings>) => void;
}

export const USUAL_TIEBREAKS: Record<Settings['format'], Tiebreak[]> = {
  swiss: ['BH/C1', 'BH', 'SB', 'WIN', 'PS'],
  round_robin: ['DE', 'WIN', 'SB'],
  arena: [],
};
const TIEBREAKS: Tiebreak[] = [...USUAL_TIEBREAKS.swiss, 'DE'];
const CLOCKS = TIMED_CLOCKS.toSpliced(-1, 0, { initial: 600, increment: 5 });
const DAY_S = 86_400;
const BREAKS = { league: [1, 3, 7, 14, 28].map((days) => days * DAY_S), other: [15, 30, 60, 120, 300, 600] };

/** As a `datetime-local` field holds it. */
function localTime(moment: string): string {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function TiebreakFields({ settings: { tiebreaks }, set }: FieldsProps) {
  const { t } = useTranslation('tournaments');
  const choose = (index: number, code: Tiebreak | '') =>
    set({
      tiebreaks: [...new Set(code ? tiebreaks.toSpliced(index, 1, code) : tiebreaks.toSpliced(index, 1))],
    });
  return (
    <details>
      <summary>{t('form.tiebreaks')}</summary>
      <Stack gap={2}>
        {roundsUpTo(Math.min(tiebreaks.length + 1, TIEBREAKS.length)).map((place) => (
          <Select<Tiebreak | ''>
            key={place}
            label={t('form.tiebreak', { place })}
            value={tiebreaks.at(place - 1) ?? ''}
            onChange={(code) => choose(place - 1, code)}
            options={[
              { value: '', label: t('form.nothing') },
              ...TIEBREAKS.map((value) => ({ value, label: t(`tiebreak.${value}.name`) })),
            ]}
          />
        ))}
      </Stack>
    </details>
  );
}

function BreakField({ settings: { league, break_s: chosen }, set }: FieldsProps) {
  const { t, i18n } = useTranslation('tournaments');
  const format = new Intl.RelativeTimeFormat(i18n.language);
  const after = (seconds: number) =>
    seconds >= DAY_S
      ? format.format(seconds / DAY_S, 'day')
      : seconds >= 60
        ? format.format(seconds / 60, 'minute')
        : format.format(seconds, 'second');
  const choices = new Set([...BREAKS[league ? 'league' : 'other'], ...(chosen === null ? [] : [chosen])]);
  return (
    <Select
      label={t(league ? 'form.leagueBreak' : 'form.break')}
      value={String(chosen ?? '')}
      onChange={(value) => set({ break_s: value ? Number(value) : null })}
      options={[
        { value: '', label: t('form.byOrganiser') },
        ...[...choices].map((seconds) => ({ value: String(seconds), label: after(seconds) })),
      ]}
    />
  );
}

function BotField({ settings, set }: FieldsProps) {
  const { t } = useTranslation('tournaments');
  const bots = useBots('standard').data ?? [];
  return (
    <Select
      label={t('form.bot')}
      value={settings.bot ?? ''}
      onChange={(bot) => set({ bot: bot || null })}
      options={[
        { value: '', label: t(settings.format === 'arena' ? 'form.noArenaBot' : 'form.noBot') },
        ...bots.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
  );
}

export function SettingsFields(props: FieldsProps) {
  const { t } = useTranslation('tournaments');
  const { settings, set } = props;
  const { format, league } = settings;
  const [online, open, arena] = [settings.venue === 'online', settings.status === 'open', format === 'arena'];
  const count = (key: 'rounds' | 'minutes', max: number) => (
    <TextField
      label={t(`form.${key}`)}
      hint={key === 'rounds' && t('form.roundsHint')}
      type="number"
      min={1}
      max={max}
      required={key === 'minutes'}
      value={String(settings[key] || '')}
      onChange={(value) => set({ [key]: Number(value) })}
    />
  );
  return (
    <>
      {format === 'swiss' && count('rounds', 99)}
      {arena && count('minutes', 720)}
      {format === 'round_robin' && open && (
        <>
          <Switch label={t('form.double')} checked={settings.double} onChange={(double) => set({ double })} />
          <Switch
            label={t('form.league')}
            hint={t('form.leagueHint')}
            checked={league}
            onChange={(on) => set({ league: on, break_s: null })}
          />
        </>
      )}
      {open && (
        <TextField
          label={t('form.startsAt')}
          hint={online && t('form.startsAtHint')}
          type="datetime-local"
          value={settings.starts_at ? localTime(settings.starts_at) : ''}
          onChange={(value) => set({ starts_at: value ? new Date(value).toISOString() : null })}
        />
      )}
      {(online || !open) && (
        <ClockPicker
          value={settings.clock}
          onChange={(clock) => clock && set({ clock })}
          presets={arena ? CLOCKS : [...CLOCKS, { days: 1 }, { days: 3 }]}
        />
      )}
      {!arena && (online || league) && <BreakField {...props} />}
      {(open || !online) && (
        <Switch
          label={t(online ? 'form.rated' : 'form.listed')}
          checked={settings.rated}
          onChange={(rated) => set({ rated, bot: null })}
        />
      )}
      {online && open && !settings.rated && <BotField {...props} />}
      {!online && (
        <Switch
          label={t('form.selfReport')}
          hint={t('form.selfReportHint')}
          checked={settings.self_report}
          onChange={(on) => set({ self_report: on })}
        />
      )}
      {!arena && <TiebreakFields {...props} />}
    </>
  );
}
