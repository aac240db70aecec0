import i18next from 'i18next';
import type { Schemas } from '../api';
import { joinParts } from '../i18n/format';
import type { Option } from '../ui';

/** For a `Select` of opponents, where the bot that plays at any rating follows its opponent's. */
export function botOption({ id, rating, range }: Schemas['Bot']): Option<string> {
  return {
    value: id,
    label: joinParts([
      i18next.t(`bots:${id}.name`),
      range ? i18next.t('bots:strength.even') : String(rating),
    ]),
  };
}
