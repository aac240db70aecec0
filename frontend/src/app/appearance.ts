/** The skin and the language: two settings that apply to the whole document. */
import { defineSetting } from '../api';
import { browserLanguage, LANGUAGES, showLanguage } from '../i18n';
import { toastError } from '../ui';

export const SKINS = ['night', 'paper', 'instrument'] as const;
export type Skin = (typeof SKINS)[number];

export const skinSetting = defineSetting<Skin>('skin', 'night', SKINS);
export const languageSetting = defineSetting('language', browserLanguage(), LANGUAGES);

export function followAppearance(): void {
  skinSetting.watch((skin) => {
    const root = document.documentElement;
    root.dataset.skin = skin;
    const page = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
  });
  languageSetting.watch((language) => void showLanguage(language).catch(toastError));
}
