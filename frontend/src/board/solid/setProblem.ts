import i18next from 'i18next';

type Kind = 'unreadable' | 'compressed' | 'file' | 'outside' | 'missing' | 'shapeless' | 'heavy';

const LONGEST_NAME = 80;

/** Why an operator's piece set cannot be used. The subject is a piece's letter or a file's address. */
export class SetProblem extends Error {
  constructor(
    readonly kind: Kind,
    readonly subject: string,
  ) {
    super(`${kind}: ${subject}`);
  }

  describe(): string {
    const file = this.subject.replace('/piece-set/', '').replaceAll('%20', ' ').slice(0, LONGEST_NAME);
    const subject = this.subject.length === 1 ? i18next.t(`board:pieces.${this.subject}`) : file;
    return `${i18next.t(`board:siteSet.${this.kind}`, { subject })} ${i18next.t('board:siteSet.instead')}`;
  }
}
