import { expect, test } from 'vitest';
import { stringsFor } from '../../englishStrings.ts';

const CATALOGUES = {
  bots: { wren: { name: 'Wren', about: 'Small.' }, jay: { name: 'Jay', about: 'Loud.' } },
  coins: { balance_one: '1 coin', balance_other: 'Coins', title: 'Store', errors: { poor: 'Too few.' } },
};

test.each([
  ["useTranslation('bots')", ['bots'], {}],
  ["getFixedT(null, 'coins'); t('coins:title')", ['coins'], {}],
  ['t(`bots:${key}`)', ['bots'], {}],
  ['t(`bots:${id}.${part}`)', ['bots'], {}],
  ['t(`bots:${bot.id}.name`)', [], { bots: { wren: { name: 'Wren' }, jay: { name: 'Jay' } } }],
  ["t('coins:balance', { count })", [], { coins: { balance_one: '1 coin', balance_other: 'Coins' } }],
  ['t(`${namespace}:errors.${code}`)', [], { coins: { errors: { poor: 'Too few.' } } }],
  ["`${t('coins:title')}!`", [], { coins: { title: 'Store' } }],
  ['t(`bots:wren.${partOf({ long })}`)', [], { bots: { wren: CATALOGUES.bots.wren } }],
  ["`${minutes}:${seconds}`; ['bots']", [], {}],
])('%s brings the strings that it names, and no others', (source, whole, parts) => {
  const needed = stringsFor(source, CATALOGUES);
  expect([needed.whole, Object.fromEntries(needed.parts)]).toEqual([whole, parts]);
});
