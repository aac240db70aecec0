import { beforeAll, expect, test } from 'vitest';
import { classOf, invite } from '../support/groups.js';
import { PASSWORD, refusal, site, uniqueName } from '../support/index.js';
import { importPgn, localGame, move, pgnOf, roomGame } from '../support/play.js';

let admin, ours, theirs, leader, ada, ben, cleo, adult;
beforeAll(async () => {
  [admin, adult] = await Promise.all([site.admin(), site.user()]);
  [ours, theirs] = await Promise.all([classOf(site, 2, { admin }), classOf(site, 1, { admin })]);
  ({ leader } = ours);
  [ada, ben] = ours.pupils;
  [cleo] = theirs.pupils;
});

const opens = (client, game) => refusal(client.get(`/games/${game.id}`));
const ids = (games) => games.map(({ id }) => id);
const noticesOf = async (client) => (await client.get('/notices')).notices;
async function finished(white, black, options) {
  const game = await move(black, await move(white, await roomGame(white, black, options), 'e2e4'), 'e7e5');
  return white.post(`/games/${game.id}/resign`);
}

test('a leader sees the games and puzzles of their own pupils, and of nobody else', async () => {
  const [game, alone, other] = [await finished(ada, ben), await localGame(ada), await localGame(cleo)];
  await importPgn(ada, pgnOf('1. d4 d5 1-0'));
  const puzzle = await ada.get('/puzzles/next');
  await ada.post(`/puzzles/${puzzle.id}/solution`);

  const { games } = await leader.get(`/groups/${ours.id}/games?member=${ada.id}`);
  expect(games.map(({ mode }) => mode)).toEqual(['imported', 'local', 'online']);
  for (const seen of games) expect(await opens(leader, seen)).toBe('accepted');
  expect(await refusal(leader.get(`/games/${game.id}/review`))).toBe('accepted');
  expect(await refusal(leader.post(`/games/${alone.id}/resign`))).toMatch('403');
  const record = await leader.get(`/groups/${ours.id}/members/${ada.id}`);
  expect(record).toMatchObject({ attempted: 1, solved: 0, puzzles: [{ id: puzzle.id }] });

  expect(await opens(leader, other)).toMatch('404');
  expect(await opens(theirs.leader, game)).toMatch('404');
  expect(await opens(ben, alone)).toMatch('404');
  expect(await opens(ada, await localGame(leader))).toMatch('404');
  expect(await refusal(leader.get(`/groups/${ours.id}/members/${cleo.id}`))).toBe('404 no_such_member');
  expect(await refusal(leader.get(`/groups/${ours.id}/games?member=${cleo.id}`))).toBe('404 no_such_member');
  expect(await refusal(ben.get(`/groups/${ours.id}/games?member=${ada.id}`))).toBe('403 leaders_only');
});

test('a code lets nobody into a class until a leader does, and leaving ends what the leader sees', async () => {
  const { code } = await leader.get(`/groups/${ours.id}`);
  const game = await localGame(adult);
  expect((await ada.get(`/groups/${ours.id}`)).code).toBeNull();
  expect(await refusal(cleo.post('/group-codes/join', { code }))).toBe('403 placed_by_leader');
  expect(await adult.post('/group-codes/look', { code: ` ${code.toUpperCase()}` })).toMatchObject({
    guarded: true,
    leaders: [leader.username],
  });
  expect((await adult.post('/group-codes/join', { code })).standing).toBe('asked');
  expect(await refusal(adult.post(`/group-invitations/${ours.id}`, { accept: true }))).toMatch('404');
  expect(await refusal(adult.get(`/groups/${ours.id}`))).toMatch('404');
  expect(await opens(leader, game)).toMatch('404');
  expect((await noticesOf(leader))[0].link).toBe(`/groups/${ours.id}/members`);

  expect((await leader.post(`/groups/${ours.id}/members`, { username: adult.username })).standing).toBe(
    'member',
  );
  expect(await opens(leader, game)).toBe('accepted');
  expect(await refusal(leader.post(`/groups/${ours.id}/members/${adult.id}/password`))).toBe(
    '403 not_your_account',
  );
  expect(await refusal(leader.delete(`/groups/${ours.id}/members/${adult.id}/account`))).toBe(
    '403 not_your_account',
  );

  const socket = await leader.live(`?game=${game.id}`);
  await adult.post(`/groups/${ours.id}/leave`);
  await socket.closed;
  expect(await opens(leader, game)).toMatch('404');
  expect(await refusal(adult.post('/rooms', { username: ada.username }))).toBe('404 no_such_user');
  expect(await refusal(ada.post(`/groups/${ours.id}/leave`))).toBe('403 placed_by_leader');
  await leader.patch(`/groups/${ours.id}`, { code: true });
  expect(await refusal(adult.post('/group-codes/join', { code }))).toBe('404 no_such_group_code');
});

test('an invitation shows the leader nothing until it is accepted, and a club never shows private games', async () => {
  const [club, course] = await Promise.all(
    ['club', 'class'].map((kind) => classOf(site, 0, { admin, leader: theirs.leader, kind })),
  );
  const game = await localGame(adult);
  await course.leader.post(`/groups/${course.id}/members`, { username: adult.username });
  expect((await adult.get('/groups')).pending).toMatchObject([
    { id: course.id, kind: 'class', invited: true },
  ]);
  const { code } = await club.leader.get(`/groups/${club.id}`);
  expect((await adult.post('/group-codes/join', { code })).standing).toBe('member');
  expect(await opens(club.leader, game)).toMatch('404');
  expect(await refusal(club.leader.get(`/groups/${club.id}/members/${adult.id}`))).toBe('422 classes_only');
  await adult.post(`/group-invitations/${course.id}`, { accept: false });
  expect((await adult.get('/groups')).pending).toEqual([]);
  expect(
    await refusal(club.leader.post(`/groups/${club.id}/members`, { username: adult.username, leader: true })),
  ).toBe('403 leaders_by_admin');
});

test('a leader keeps only the accounts of their own class', async () => {
  const [pupil] = (await leader.post(`/groups/${ours.id}/accounts`, { names: [uniqueName('Zoë ')] })).cards;
  const zoe = await site.signIn(pupil.username, pupil.password);
  const path = `/groups/${ours.id}/members/${zoe.id}`;
  const name = uniqueName('Zoe ');
  await leader.patch(path, { name });
  const card = await leader.post(`${path}/password`);
  expect((await zoe.get('/account')).user).toBeNull();
  expect((await site.signIn(card.username, card.password)).user).toMatchObject({ name, protected: true });

  const club = await classOf(site, 0, { admin, leader: theirs.leader, kind: 'club' });
  const place = (by, { id }) => refusal(by.post(`/groups/${id}/members`, { username: pupil.username }));
  expect(await place(theirs.leader, theirs)).toBe('404 no_such_user');
  expect(await place(admin, club)).toBe('accepted');
  expect(await place(theirs.leader, theirs)).toBe('403 cannot_invite');
  expect(await refusal(club.leader.post(`/groups/${club.id}/members/${zoe.id}/password`))).toBe(
    '403 not_your_account',
  );
  expect(await refusal(leader.delete(`${path}/account`))).toBe('409 in_other_groups');
  await admin.post(`/groups/${club.id}/members`, { username: pupil.username, leader: true });
  expect(await refusal(leader.post(`${path}/password`))).toBe('403 not_your_account');
  await leader.delete(path);
});

test('chat is off until the leader turns it on, and reports reach that leader alone', async () => {
  const game = await roomGame(ada, ben);
  const say = () => refusal(ben.post(`/games/${game.id}/chat`, { text: 'you are slow' }));
  expect(await say()).toBe('403 chat_off_in_class');
  expect(await ada.get(`/games/${game.id}/chat`)).toMatchObject({ enabled: false, off_in_class: true });
  await leader.patch(`/groups/${ours.id}`, { chat: true });
  expect(await say()).toBe('accepted');
  await ada.post(`/games/${game.id}/reports`, { user_id: ben.id, reason: 'rude' });
  const withLeader = await roomGame(ada, leader);
  await ada.post(`/games/${withLeader.id}/reports`, { user_id: leader.id, reason: 'for the admins' });

  const { reports } = await leader.get(`/groups/${ours.id}/reports`);
  expect(reports).toMatchObject([{ reason: 'rude', open: true, messages: [{ text: 'you are slow' }] }]);
  expect((await noticesOf(leader))[0].link).toBe(`/groups/${ours.id}/reports`);
  expect((await theirs.leader.get(`/groups/${theirs.id}/reports`)).reports).toEqual([]);
  expect(await refusal(theirs.leader.post(`/groups/${theirs.id}/reports/${reports[0].id}/close`))).toMatch(
    '404',
  );
  await leader.post(`/groups/${ours.id}/reports/${reports[0].id}/close`);
  expect((await leader.get(`/groups/${ours.id}/reports`)).reports[0].open).toBe(false);
});

test('a group has posts, open challenges, games in play, an archive, and who is here', async () => {
  const club = await classOf(site, 0, { admin, leader, kind: 'club' });
  const [host, taker] = [await invite(club, adult), await invite(club, theirs.leader)];
  const path = `/groups/${club.id}`;
  await leader.post(`${path}/posts`, { text: '<b>Blitz</b>', event_at_s: 4102444800 });
  await site.sql(`DELETE FROM presence WHERE user_id = ${taker.id}`);
  const { posts, members } = await host.get(path);
  expect(posts).toMatchObject([
    { text: '<b>Blitz</b>', event_at: '2100-01-01T00:00:00Z', author: leader.username },
  ]);
  expect([host, taker].map(({ id }) => members.find(({ user_id }) => user_id === id).here)).toEqual([
    true,
    false,
  ]);
  expect((await noticesOf(taker))[0]).toMatchObject({ link: path, seen: false });

  const unlisted = await finished(host, taker);
  await host.post(`${path}/challenges`, { color: 'white' });
  const { challenges } = await taker.get(`${path}/play`);
  const game = await taker.post(`/rooms/${challenges[0].room}/join`);
  const play = await leader.get(`${path}/play`);
  expect([play.challenges, ids(play.games).includes(game.id)]).toEqual([[], true]);
  await move(taker, await move(host, game, 'e2e4'), 'e7e5');
  await host.post(`/games/${game.id}/resign`);
  expect(ids((await leader.get(`${path}/games`)).games)).toEqual([game.id]);
  expect(ids((await host.get(`${path}/games`)).games)).toEqual([game.id, unlisted.id]);
  expect(await opens(ada, game)).toMatch('404');
});

test('anyone whom I may see is challenged by the name on display, and nobody else is offered', async () => {
  const name = uniqueName('Ben Adé ');
  await leader.patch(`/groups/${ours.id}/members/${ben.id}`, { name });
  const found = async (client) => (await client.get(`/people?q=${encodeURIComponent(name.slice(4))}`)).people;
  expect(await found(ada)).toEqual([{ name, username: ben.username }]);
  expect(await found(cleo)).toEqual([]);
  for (const part of ['N A', 'n ', ben.username.toUpperCase()])
    expect((await ada.get(`/people?q=${encodeURIComponent(part)}`)).people).toContainEqual({
      name,
      username: ben.username,
    });
  expect((await cleo.get('/people')).people).toEqual([
    { name: theirs.leader.username, username: theirs.leader.username },
  ]);
  expect(await refusal(cleo.post('/rooms', { username: name }))).toBe('404 no_such_user');
  const { game } = await ada.post('/rooms', { username: name });
  expect(ids((await ben.get('/challenges')).games)).toEqual([game]);
});

test('moving up keeps the people; archiving ends the leader’s sight; deleting keeps the others’ records', async () => {
  const {
    id,
    leader: coach,
    pupils: [one, two],
  } = await classOf(site, 2, { admin, leader: adult });
  const game = await finished(one, two, { rated: true, clock: { initial: 600, increment: 0 } });
  const next = await coach.post(`/groups/${id}/next-year`, { name: 'Year 6' });
  expect((await one.get('/groups')).groups).toMatchObject([
    { id: next.id, name: 'Year 6', size: 2 },
    { id, archived: true },
  ]);
  expect(await refusal(coach.post(`/groups/${id}/posts`, { text: 'late' }))).toBe('409 group_archived');
  expect(await opens(coach, game)).toBe('accepted');

  await coach.patch(`/groups/${next.id}`, { archived: true });
  expect(await opens(coach, game)).toMatch('404');
  expect(await refusal(coach.patch(`/groups/${next.id}`, { archived: false }))).toBe('409 group_archived');
  await admin.patch(`/groups/${next.id}`, { archived: false });

  const ratings = await two.get('/account/ratings');
  await coach.delete(`/groups/${next.id}/members/${one.id}/account`);
  expect(ids((await coach.get(`/groups/${next.id}/games?member=${two.id}`)).games)).toEqual([game.id]);
  for (const group of [id, next.id]) await admin.delete(`/groups/${group}`);
  expect(await two.get(`/games/${game.id}`)).toMatchObject({ result: '0-1', moves: game.moves });
  expect(await two.get('/account/ratings')).toEqual(ratings);
  expect((await two.get('/account')).user.protected).toBe(true);
  expect(await opens(coach, game)).toMatch('404');
});

test('a group holds 500 members, who are all told of a post; a list can become a class', async () => {
  const { list_id, cards } = await admin.post('/admin/accounts', { names: [uniqueName('Pupil')] });
  const { id } = await admin.post('/groups', {
    name: 'Full',
    kind: 'class',
    leaders: [leader.username],
    list_id,
  });
  expect(ids((await admin.get('/admin/lists')).lists)).not.toContain(id);
  await site.sql(`WITH made AS (INSERT INTO users (username, name, password_hash, protected, looks)
      SELECT 'full${id}-' || n, 'A ' || n, '', true, '{}' FROM generate_series(1, 499) n RETURNING id)
    INSERT INTO circle_members SELECT ${id}, id FROM made`);
  expect(await refusal(leader.post(`/groups/${id}/accounts`, { names: ['One More'] }))).toBe(
    '409 group_full',
  );
  expect(await refusal(invite({ id, leader }, adult))).toBe('409 group_full');
  const socket = await (await site.signIn(cards[0].username, cards[0].password)).live();
  await leader.post(`/groups/${id}/posts`, { text: 'Hello' });
  await Promise.all(['groups', 'notices'].map((type) => socket.next((push) => push.type === type)));
  socket.close();
  await site.sql(`DELETE FROM users WHERE username LIKE 'full${id}-%'`);
});

test('a challenge and my move in a slow game are notices for as long as they wait', async () => {
  const [white, black] = await Promise.all([site.user(), site.user()]);
  const links = async (client) => (await noticesOf(client)).map(({ link }) => link);
  const challenge = () =>
    white.post('/rooms', { username: black.username, color: 'white', clock: { days: 3 } });
  await black.post(`/rooms/${(await challenge()).code}/decline`);
  const { code } = await challenge();
  expect(await noticesOf(black)).toMatchObject([
    { link: `/join/${code}`, text: { en: `\u2068${white.username}\u2069 challenges you to a game` } },
  ]);
  let game = await black.post(`/rooms/${code}/join`);
  expect([await links(white), await links(black)]).toEqual([[`/game/${game.id}`], []]);
  game = await move(white, game, 'e2e4');
  expect([await links(white), await links(black)]).toEqual([[], [`/game/${game.id}`]]);

  const seen = { ids: ids(await noticesOf(black)) };
  await white.post('/notices/seen', seen);
  expect((await noticesOf(black))[0].seen).toBe(false);
  await black.post('/notices/seen', seen);
  expect((await noticesOf(black))[0].seen).toBe(true);
  await move(black, game, 'e7e5');
  await black.post(`/games/${game.id}/resign`);
  expect([await links(white), await links(black)]).toEqual([[], []]);
});

test('a site with no mail server takes no address', async () => {
  expect((await adult.get('/site')).mail).toBe(false);
  expect(await refusal(adult.put('/account/email', { address: 'a@example.org', password: PASSWORD }))).toBe(
    '403 no_mail',
  );
  expect(await refusal(site.client().post('/password-resets', { who: adult.username }))).toBe('403 no_mail');
});
