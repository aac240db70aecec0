import { useTranslation } from 'react-i18next';
import { defineSetting, useUser } from '../api';
import { Switch } from '../ui';

/** The server reads it. */
const listedSetting = defineSetting<boolean>('listedHere', true);

export default function ListedSwitch() {
  const { t } = useTranslation('today');
  const user = useUser();
  const listed = listedSetting.useValue();
  if (!user || user.guest || (user.protected && !user.admin)) return null;
  return (
    <Switch
      label={t('here.listed')}
      hint={t('here.listedHint')}
      checked={listed}
      onChange={listedSetting.set}
    />
  );
}
