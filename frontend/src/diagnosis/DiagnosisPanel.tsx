import { useTranslation } from 'react-i18next';
import type { Slots } from '../app/types';
import { Button, LinkButton, Loaded, Panel, Progress, Row, Stack } from '../ui';
import { PlayedRating } from './PlayedRating';
import { useDiagnosis, useFirstReviews, usePlayedRating, type Diagnosis } from './queries';
import { WeaknessCard } from './WeaknessCard';
import styles from './Diagnosis.module.css';

type Props = Slots['insightsLead'];

function TooFew({ diagnosis: { games, least_games } }: { diagnosis: Diagnosis }) {
  const { t } = useTranslation('diagnosis');
  return (
    <Stack gap={3} className={styles.tooFew}>
      <p>{t('tooFew', { count: games, least: least_games })}</p>
      <Progress label={t('progress')} value={games} max={least_games} />
      <Row>
        <LinkButton href="/play">{t('play')}</LinkButton>
        <LinkButton href="/import">{t('import')}</LinkButton>
      </Row>
    </Stack>
  );
}

function ReviewOffer({ query, reviewing, least }: Props & { least: number }) {
  const { t } = useTranslation('diagnosis');
  const review = useFirstReviews(query);
  return (
    <div className={styles.offer}>
      <p>{t(reviewing ? 'reviewing' : 'unreviewed', { least })}</p>
      {!reviewing && (
        <Button busy={review.isPending} onClick={() => review.mutate()}>
          {t('review')}
        </Button>
      )}
    </div>
  );
}

function Findings({ diagnosis, ...props }: Props & { diagnosis: Diagnosis }) {
  const { t } = useTranslation('diagnosis');
  const { weaknesses, games, reviewed, least_reviewed, strength } = diagnosis;
  return (
    <>
      {weaknesses.at(0)?.standing !== 'worse' && (
        <p className={styles.band}>{t(weaknesses.length > 0 ? 'nothingStandsOut' : 'nothing')}</p>
      )}
      {weaknesses.length > 0 && (
        <ol className={styles.cards}>
          {weaknesses.map((weakness, index) => (
            <WeaknessCard key={weakness.habit} weakness={weakness} leading={index === 0} />
          ))}
        </ol>
      )}
      <p className={styles.band}>
        {t('basis', { games, reviewed })}{' '}
        {strength.source === 'unknown' && t('assumed', { rating: strength.rating })}
      </p>
      {reviewed < least_reviewed && <ReviewOffer least={least_reviewed} {...props} />}
    </>
  );
}

export default function DiagnosisPanel(props: Props) {
  const { t } = useTranslation('diagnosis');
  const played = usePlayedRating().data;
  const query = useDiagnosis(props.query, played?.estimate?.rating);
  // With no games at all, the page below says what to do.
  if (query.data?.games === 0) return null;
  return (
    <Panel title={t('title')} flush>
      <div className={styles.parts}>
        <Loaded query={query}>
          {(diagnosis) =>
            diagnosis.games < diagnosis.least_games ? (
              <TooFew diagnosis={diagnosis} />
            ) : (
              <Findings diagnosis={diagnosis} {...props} />
            )
          }
        </Loaded>
        {played && <PlayedRating played={played} />}
      </div>
    </Panel>
  );
}
