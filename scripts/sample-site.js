// Fills a site with made-up people and their work, for the pictures that draw-images.js takes.
import { BACK_RANK, LADDER, nextTask, setHomework } from '../tests/support/homework.js';
import { importPgn, pgnOf } from '../tests/support/play.js';
import { tournamentOf } from '../tests/support/tournaments.js';
import { until } from '../tests/support/until.js';

const NAMES = ['Alex Example', 'Billie Sample', 'Casey Demo', 'Dana Dummy', 'Eli Specimen', 'Frankie Mock'];
const GAME = `1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Nc3 Nf6 5. d3 d6 6. O-O Bg4 7. Re1 Nd4 8. Be3 Bxf3 9. gxf3 Qd7
10. Bxd4 exd4 11. Ne2 Qh3 12. Ng3 h5 13. Qe2 h4 14. Qf1 Qd7 15. Nf5 g6 16. Ng7+ Kf8 17. Ne6+ fxe6 18. Qg2 Kf7 0-1`;
const FORK = { fen: 'r3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1', solution: '1. Nc7+ Kd7 2. Nxa8' };

async function member(site, name, make = 'user') {
  const client = await site[make](name.replace(' ', '_'));
  await client.patch('/account', { name });
  return client;
}

async function review(site) {
  const player = await member(site, 'Sam Sample');
  await importPgn(player, pgnOf(GAME, { White: player.username, Black: 'Robin Example' }));
  const [{ id }] = (await player.get('/games')).games;
  await player.post(`/games/${id}/review`, { effort: 'standard' });
  const { moves } = await until(async () => {
    const made = await player.get(`/games/${id}/review`);
    return made.status === 'done' && made;
  });
  const mine = moves.filter((_, ply) => ply % 2 === 0);
  const costliest = mine.reduce((worst, move) => (move.loss > worst.loss ? move : worst));
  return { as: player, path: `/review/${id}?ply=${moves.indexOf(costliest) + 1}`, ready: '[role=meter]' };
}

async function classroom(site, leader) {
  const { id } = await leader.post('/groups', {
    name: 'Sample class',
    kind: 'class',
    leaders: [leader.username],
  });
  const { cards } = await leader.post(`/groups/${id}/accounts`, { names: NAMES });
  const work = await setHomework(
    { id, leader },
    { title: 'Mates and forks', positions: [BACK_RANK, LADDER, FORK] },
  );
  const answers = [['a1a8'], ['b2b7', 'a1a8'], ['d5c7', 'c7a8']];
  for (const [index, { username, password }] of cards.entries()) {
    const pupil = await site.signIn(username, password);
    for (const [place, moves] of answers.slice(0, [3, 3, 2, 3, 0, 1][index]).entries()) {
      const task = await nextTask(pupil, work);
      if ((index + place) % 3 === 2 && index > 0) await task.hint();
      for (let made = 1; made <= moves.length; made++) await task.move(...moves.slice(0, made));
    }
  }
  return { as: leader, path: `/homework/${work}/marks`, ready: 'table' };
}

async function tournament(organiser) {
  const players = [...NAMES, 'Gil Standin', 'Harper Placeholder'].map((name, index) => ({
    name,
    rating: 1870 - 65 * index,
  }));
  const event = await tournamentOf(organiser, { name: 'Sample club Swiss', rounds: 5, players });
  const RESULTS = ['1-0', '0-1', '1/2-1/2', '1-0', '0-1'];
  for (let round = 0; round < 3; round++)
    await event.playRound(({ board }) => RESULTS[(2 * round + board - 1) % 5]);
  return { as: organiser, path: `/tournaments/${event.id}/standings`, ready: 'table' };
}

/** For each picture: who looks, at what path, and a selector that shows once it has loaded. */
export async function sampleScenes(site) {
  const leader = await member(site, 'Coach Example', 'admin');
  return {
    review: await review(site),
    class: await classroom(site, leader),
    tournament: await tournament(leader),
  };
}
