import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'wouter';
import { useSite } from '../../../api';
import { BotPortrait } from '../../../bots';
import { termsText, useStartGame, variantOf, type TimeControl } from '../../../scoresheet';
import { Button, ErrorNotice, Form, Loaded, Page, Panel, Stack, Switch } from '../../../ui';
import { AnyRating } from './AnyRating';
import { BotPicker } from './BotPicker';
import { lastBot, lastBotRating, lastClock, lastColor, lastRated, useBots, useUsualBot } from './bots';
import { ClockPicker } from './ClockPicker';
import { LevelQuestion } from './LevelQuestion';
import { NoEngine } from './NoEngine';
import { colorIn, ColorPicker } from './pickers';
import { HelpSwitch } from './switches';
import { useStart } from './useStart';
import styles from './Setup.module.css';

interface Terms {
  bot: string;
  rating: string | null;
  color: string;
  clock: TimeControl;
  rated: boolean;
}

/** The last game's terms, under what the address suggests, under what is chosen here. */
function useTerms(): [Terms, (change: Partial<Terms>) => void] {
  const [suggested] = useSearchParams();
  const [chosen, setChosen] = useState<Partial<Terms>>({});
  const last = { bot: useUsualBot(), color: lastColor.useValue(), clock: lastClock.useValue() };
  const lastRating = lastBotRating.useValue();
  const terms = {
    bot: suggested.get('bot') ?? last.bot,
    rating: suggested.get('rating') ?? (lastRating && !suggested.has('bot') ? String(lastRating) : null),
    color: suggested.get('color') ?? last.color,
    clock: last.clock,
    rated: true,
    ...chosen,
  };
  return [terms, (change) => setChosen({ ...chosen, ...change })];
}

export default function BotSetup() {
  const { t } = useTranslation('play');
  const [terms, choose] = useTerms();
  const { variant, fen, fields } = useStart();
  const bots = useBots(variant);
  const start = useStartGame();
  const engineless = useSite()?.engine === false && !variantOf(variant).board;
  const ownVariant = variantOf(variant).rules && !bots.isPlaceholderData ? variant : undefined;
  const ratable = variant === 'standard' && fen === undefined;
  const rated = ratable && terms.rated;
  const opponent = bots.data?.find(({ id }) => id === terms.bot) ?? bots.data?.[0];
  const bot = opponent?.id ?? '';

  function submit() {
    const { clock } = terms;
    const color = colorIn(variant, terms.color);
    const rating = opponent?.range && terms.rating !== null ? Number(terms.rating) : undefined;
    lastBot.set(bot);
    lastBotRating.set(rating ?? 0);
    lastColor.set(color);
    lastClock.set(clock);
    lastRated.set(rated);
    start.mutate({ opponent: { bot, rating }, color, clock, variant, fen, rated });
  }

  return (
    <Page title={t('bot.title')}>
      {engineless && <NoEngine />}
      <LevelQuestion />
      <Loaded query={bots}>
        {(all) => (
          <Form className={styles.botForm} onSubmit={submit}>
            <BotPicker bots={all} ownVariant={ownVariant} value={bot} onChange={(id) => choose({ bot: id })}>
              {opponent && (
                <AnyRating bot={opponent} value={terms.rating} onChange={(rating) => choose({ rating })} />
              )}
            </BotPicker>
            <Panel>
              <Stack>
                <div className={styles.chosen}>
                  <BotPortrait bot={bot} size={64} />
                  <p>{t(ownVariant ? `${variant}:lead` : `bots:${bot}.about`)}</p>
                </div>
                <ColorPicker variant={variant} value={terms.color} onChange={(color) => choose({ color })} />
                <ClockPicker value={terms.clock} onChange={(clock) => choose({ clock })} />
                <Stack gap={2}>
                  {fields}
                  <Switch
                    label={t('setup.rated')}
                    hint={ratable ? undefined : t('setup.notRatable')}
                    checked={rated}
                    disabled={!ratable}
                    onChange={(on) => choose({ rated: on })}
                  />
                  <HelpSwitch />
                </Stack>
                <div className={styles.submit}>
                  <ErrorNotice error={start.error} />
                  <small className="muted">{termsText({ rated, clock: terms.clock, variant })}</small>
                  <Button type="submit" variant="primary" wide busy={start.isPending} disabled={engineless}>
                    {t('bot.start', { name: t(`bots:${bot}.name`) })}
                  </Button>
                </div>
              </Stack>
            </Panel>
          </Form>
        )}
      </Loaded>
    </Page>
  );
}
