// What the pages ask for: every GET of docs/openapi.yaml, and what a member commonly does.
import { description } from '../../support/openapi.js';
import { FOOLS_MATE, localGame, move, roomGame } from '../../support/play.js';
import { BASE, CLASS, CLUB } from './fill.js';

/** Downloads, whose cost is their size, and what is asked only while something is under way. */
const LEFT_OUT =
  /^\/live$|\/export$|csv$|\/refused\.pgn$|\/(sample|saved)$|^\/study-fetches|\/scoresheet$|^\/sponsor\/image$/;

/** The value of each path's parameters, by the part before them. */
async function parametersOf(site, me) {
  const one = (query) => site.sql(`${query} LIMIT 1`);
  const game = await one(
    `SELECT game_id FROM seats JOIN reviews USING (game_id) JOIN games ON id = game_id WHERE user_id = ${me.id} AND mode = 'online' ORDER BY 1 DESC`,
  );
  const study = await one(`SELECT id FROM studies WHERE owner_id = ${me.id} AND repertoire IS NOT NULL`);
  const [{ id: ending }] = (await me.get('/endings')).endings;
  await me.post(`/endings/${ending}/start`);
  await me.put(`/groups/${CLASS}/lesson`, { moves: ['e2e4'] });
  return {
    games: game,
    groups: CLASS,
    members: BASE + 1,
    marks: BASE + 1,
    assignments: await one(
      `SELECT id FROM assignments WHERE group_id = ${CLASS} AND due_at < now() ORDER BY id DESC`,
    ),
    imports: await one(`SELECT id FROM import_batches WHERE owner_id = ${me.id} ORDER BY id`),
    rooms: (await me.post('/rooms')).code,
    studies: study,
    chapters: await one(`SELECT id FROM study_chapters WHERE study_id = ${study}`),
    'shared-reviews': (await me.put(`/games/${game}/review/share`)).token,
    opponents: await one(`SELECT id FROM collections WHERE keeper_id = ${me.id}`),
    tournaments: BASE + 500,
    entrants: BASE + 40 * 500,
    puzzles: 'd1',
    endings: ending,
  };
}

const QUERIES = {
  '/admin/users': ['', 'q=member12', 'kind=guests'],
  '/people': ['', 'q=member42'],
  '/openings': ['text=sic'],
  '/games': ['', 'opening=sicilian', 'reviewed=true', 'phase=endgame'],
  '/leaderboard': ['', 'pool=blitz'],
  '/club-ratings': ['', `group=${CLUB}`],
  '/tournaments': ['', `group=${CLUB}`],
  '/studies': ['', `group=${CLUB}`],
  '/puzzles/next': ['', 'theme=fork'],
  '/opponents/{id}/report': ['color=white'],
  '/line-solution': ['fen=KNR..rnk+w'],
};

function actionsOf(me, rival) {
  return {
    'POST /games, and a game to its end': () => localGame(me, FOOLS_MATE),
    async 'POST /rooms, and a rated game to its end'() {
      let game = await roomGame(me, rival, { rated: true, clock: { initial: 300, increment: 2 } });
      for (const [ply, uci] of FOOLS_MATE.entries()) game = await move([me, rival][ply % 2], game, uci);
    },
    async 'POST /puzzles/{id}/moves'() {
      const { id, legal } = await me.get('/puzzles/next');
      await me.post(`/puzzles/${id}/moves`, { moves: [legal[0]] });
    },
  };
}

/** Gives `{name, send}` for each, and the routes whose parameters are not known here. */
export async function requestsOf(site, me, admin) {
  const values = await parametersOf(site, me);
  const [requests, unknown] = [[], []];
  for (const [template, { get }] of Object.entries(description.paths)) {
    if (!get || LEFT_OUT.test(template)) continue;
    const path = template.replace(/([\w-]+)\/\{\w+\}/g, (whole, kind) =>
      kind in values ? `${kind}/${values[kind]}` : whole,
    );
    const ofClub = /^\/groups\/\{id\}(\/(play|games|reports))?$/.test(template)
      ? [path.replace(CLASS, CLUB)]
      : [];
    const queries = (QUERIES[template] ?? ['']).map((query) => (query ? `${path}?${query}` : path));
    const client = template.startsWith('/admin') ? admin : me;
    if (path.includes('{')) unknown.push(template);
    else
      for (const each of [...queries, ...ofClub])
        requests.push({ name: `GET ${each}`, send: () => client.get(each) });
  }
  const actions = Object.entries(actionsOf(me, admin)).map(([name, send]) => ({ name, send }));
  return { requests: [...requests, ...actions], unknown };
}
