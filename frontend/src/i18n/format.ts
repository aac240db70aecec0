/** Numbers and dates in the reader's language. A moment is an ISO string, milliseconds since 1970 or a Date. */
import i18next from 'i18next';

type Moment = string | number | Date;

const UNIT_SECONDS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(i18next.language, options);
}

export function formatDate(
  moment: Moment,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(moment).toLocaleString(i18next.language, options);
}

/** "3 days ago", "in 2 hours" or "now". */
export function formatRelative(moment: Moment): string {
  const seconds = (new Date(moment).getTime() - Date.now()) / 1000;
  const format = new Intl.RelativeTimeFormat(i18next.language, { numeric: 'auto' });
  const unit = UNIT_SECONDS.find(([, size]) => Math.abs(seconds) >= size);
  return unit ? format.format(Math.round(seconds / unit[1]), unit[0]) : format.format(0, 'second');
}

/** "+12", "−7" or "±0", for use inside `.notation`. */
export function formatChange(change: number): string {
  const rounded = Math.round(change);
  return `${rounded > 0 ? '+' : rounded < 0 ? '−' : '±'}${Math.abs(rounded)}`;
}
