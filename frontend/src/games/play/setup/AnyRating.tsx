import { useTranslation } from 'react-i18next';
import type { Schemas } from '../../../api';
import { Segmented, Stack, TextField } from '../../../ui';

interface AnyRatingProps {
  bot: Schemas['Bot'];
  /** As typed, or null to follow the player's. The form's own validation keeps a bad one from being sent. */
  value: string | null;
  onChange: (rating: string | null) => void;
}

/** The strength of the bot that plays at any rating. */
export function AnyRating({ bot: { rating, range }, value, onChange }: AnyRatingProps) {
  const { t } = useTranslation('bots');
  if (!range) return null;
  return (
    <Stack gap={2}>
      <Segmented
        label={t('strength.label')}
        value={value === null ? 'follow' : 'choose'}
        onChange={(way) => onChange(way === 'follow' ? null : String(rating))}
        options={[
          { value: 'follow', label: t('strength.follow') },
          { value: 'choose', label: t('strength.choose') },
        ]}
      />
      {value === null ? (
        <small className="muted">{t('strength.followHint')}</small>
      ) : (
        <TextField
          label={t('strength.rating')}
          hint={t('strength.range', range)}
          type="number"
          inputMode="numeric"
          required
          min={range.lowest}
          max={range.highest}
          value={value}
          onChange={onChange}
        />
      )}
    </Stack>
  );
}
