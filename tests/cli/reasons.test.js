import { expect, test } from 'vitest';
import { CLUB_GAMES, clubGames, reviewGames } from '../support/club-games.js';
import { countCauses, unconfirmedReasons } from '../support/reason-claims.js';

test.skipIf(!CLUB_GAMES)(
  'chess.js bears out the reasons in a few club games, and no altered one',
  async () => {
    const reviews = await reviewGames(clubGames(4, 24), 'quick');
    expect(reviews.flatMap((review) => unconfirmedReasons(review))).toEqual([]);
    expect(countCauses(reviews).codes.size).toBeGreaterThan(8);

    const review = reviews.find(({ moves }) => moves.some(({ reasons }) => reasons[0]?.material));
    review.moves.find(({ reasons }) => reasons[0]?.material).reasons[0].material++;
    expect(unconfirmedReasons(review)).toHaveLength(1);
  },
);

test.skipIf(!CLUB_GAMES)(
  'most errors in club games are given a cause',
  { tags: ['slow'], timeout: 600_000 },
  async () => {
    const reviews = await reviewGames(clubGames(16, 36), 'quick');
    expect(reviews.flatMap((review) => unconfirmedReasons(review))).toEqual([]);
    // A sample this small is allowed twice its standard error over the benchmark's targets.
    const { grave, slight } = countCauses(reviews);
    expect(grave.bare / grave.all).toBeLessThan(0.17);
    expect(slight.bare / slight.all).toBeLessThan(0.46);
  },
);
