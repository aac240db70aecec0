import { randomInt } from 'node:crypto';
import { expect, test } from 'vitest';
import { accessibilityProblems, openPage, PHONE } from '../support/browser.js';
import { site, until } from '../support/index.js';
import { roomGame } from '../support/play.js';
import {
  button,
  clickMove,
  confirmWith,
  expectInReach,
  expectNoOverflow,
  field,
  gameIdOf,
  link,
  playMoves,
  sees,
  seesFrom,
  seesPiece,
  seesPlies,
  sheet,
  stopsSeeing,
  unreliableLine,
} from '../support/table.js';

async function say(page, text) {
  await field(page, 'Message').fill(text);
  await page.keyboard.press('Enter');
  await sees(page.getByRole('log'), text);
}

test('two people meet in a room, chat, lose the connection, and finish before a spectator', async () => {
  const hostAccount = await site.guest();
  const host = await openPage('/play/friend', { as: hostAccount });
  await host.getByRole('radio', { name: 'White' }).check();
  await host.getByRole('switch', { name: 'Allow spectators' }).check();
  await button(host, 'Open the room').click();
  await sees(host, 'Waiting for company');
  const code = await field(host, 'Room code').innerText();

  const line = unreliableLine();
  const friend = await openPage(`/join/${code.toLowerCase()}`, {
    ...PHONE,
    prepare: line.prepare,
    allow: line.allow,
  });
  await sees(friend, `${hostAccount.user.name} invites you to play`);
  await sees(friend, 'Open to spectators');
  await button(friend, 'Join as Black').click();
  await sees(host, /Move within \d+ seconds/);
  await clickMove(host, 'f2f3');
  await seesPlies(friend, 1);
  await clickMove(friend, 'e7e5');
  await sees(host.getByRole('group', { name: 'Black' }), 'Here');

  await say(host, 'Good luck <b>&</b> have fun');
  await sees(friend.getByRole('status'), 'Good luck');
  await expectInReach(button(friend, 'Resign'));
  await friend.getByRole('button', { name: /^Chat/ }).tap();
  await sees(friend.getByRole('log'), 'Good luck <b>&</b> have fun');
  await say(friend, 'You too');
  await sees(host.getByRole('log'), 'You too');
  await expectNoOverflow(friend);
  await button(friend, 'Close').tap();
  expect(await accessibilityProblems(host)).toEqual([]);

  const spectator = await openPage('/watch');
  await spectator.locator(`a[href="/game/${gameIdOf(host)}"]`).waitFor();
  await spectator.goto(`/join/${code}`);
  await sees(spectator, 'You are watching');

  await line.cut();
  await sees(friend, 'The connection is lost');
  await clickMove(host, 'g2g4');
  await seesPiece(spectator, 'g4', 'P');
  line.mend();
  await seesPlies(friend, 3);
  await clickMove(friend, 'd8h4');
  await sees(sheet(friend), 'You won');
  for (const page of [host, spectator]) await sees(sheet(page), 'By checkmate');
  expect(await spectator.getByText('You too').count()).toBe(0);

  await button(host, 'Rematch').click();
  await button(friend, 'Accept').click();
  await Promise.all([seesFrom(host, 'Black'), seesFrom(friend, 'White')]);
});

test('a quick match can be cancelled; a rated one has offers, and a settled rating is ranked', async () => {
  const [mine, theirs] = await Promise.all([site.user(), site.user()]);
  // A clock that no other test asks for.
  const clock = { initial: 60 * randomInt(100, 1400), increment: randomInt(600) };
  const page = await openPage('/play/quick', { as: mine });
  await page.getByRole('radio', { name: 'Custom' }).check();
  await field(page, 'Minutes each').fill(String(clock.initial / 60));
  await field(page, 'Seconds added a move').fill(String(clock.increment));
  await page.getByRole('switch', { name: 'Rated' }).check();
  await button(page, 'Find an opponent').click();
  await button(page, 'Cancel').click();
  await button(page, 'Find an opponent').waitFor();
  expect((await mine.get('/seek')).status).toBe('none');

  await button(page, 'Find an opponent').click();
  await sees(page, 'Looking for an opponent');
  await theirs.post('/seek', { clock, rated: true });
  await sheet(page).waitFor();
  const path = `/games/${gameIdOf(page)}`;
  const game = await mine.get(path);
  const players = game.seats.map((seat) => (seat.user_id === mine.id ? mine : theirs));
  await playMoves(game, players, 'e2e4 e7e5 g1f3 b8c6');
  await seesPlies(page, 4);
  expect(await button(page, 'Hint').count()).toBe(0);

  await button(page, 'Take back').click();
  await sees(page, 'You have asked to take back your move.');
  await theirs.post(`${path}/takeback`, { accept: false });
  await sees(page, 'The takeback was declined.');
  await theirs.post(`${path}/draw`);
  await sees(sheet(page), `${theirs.username} offers a draw.`);
  await button(page, 'Decline').click();
  await stopsSeeing(sheet(page), 'offers a draw');
  await button(page, 'Resign').click();
  await confirmWith(page, 'Resign');
  await sees(sheet(page), `${theirs.username} won`);

  await site.sql(`UPDATE ratings SET deviation = 60 WHERE user_id IN (${mine.id}, ${theirs.id})`);
  await page.goto('/leaderboard');
  await page.getByRole('table').waitFor();
  await page.getByRole('tab', { name: 'Classical' }).click();
  await link(page.getByRole('row', { name: theirs.username }), 'Challenge').click();
  expect(await field(page, 'Challenge a player (optional)').inputValue()).toBe(theirs.username);
});

test('a challenge reaches me on any page, and a game by days waits on Today', async () => {
  const [mine, theirs] = await Promise.all([site.user(), site.guest()]);
  const page = await openPage('/library', { as: mine });
  const challenge = (clock) => theirs.post('/rooms', { username: mine.username, color: 'white', clock });
  const declined = await challenge({ per_move: 10 });
  await sees(page, 'Casual · 10 seconds a move');
  await button(page, 'Decline').click();
  await until(async () => (await theirs.get(`/games/${declined.game}`)).status === 'aborted');

  const accepted = await challenge({ days: 3 });
  await sees(page, 'Casual · 3 days a move');
  await button(page, 'Accept').click();
  await sheet(page).waitFor();
  await link(page, 'Flightsquare').click();
  await sees(page, 'Their move');
  await theirs.post(`/games/${accepted.game}/moves`, { ply: 0, move: 'd2d4' });
  await page.getByRole('link', { name: /3 days a move.*Your move/ }).waitFor();
});

test('a challenge waits until my timed game is over, and never covers its board', async () => {
  const [mine, rival, caller] = await Promise.all([site.user(), site.guest(), site.guest()]);
  const game = await playMoves(
    await roomGame(mine, rival, { clock: { initial: 600 } }),
    [mine, rival],
    'e2e4 e7e5',
  );
  await caller.post('/rooms', { username: mine.username });
  const page = await openPage('/library', { as: mine, ...PHONE });
  await sees(page, 'challenges you');
  await link(page, /^Today/).tap();
  await page.locator(`a[href="/game/${game.id}"]`).tap();
  await sheet(page).waitFor();
  await stopsSeeing(page, 'challenges you');
  await rival.post(`/games/${game.id}/resign`);
  await sees(page, 'challenges you');
});

test('my challenge names its player, and says when they decline', async () => {
  const [mine, theirs] = await Promise.all([site.guest(), site.user()]);
  const { code, game } = await mine.post('/rooms', { username: theirs.username });
  const page = await openPage(`/game/${game}`, { as: mine, ...PHONE });
  await sees(page, `Waiting for ${theirs.username}`);
  await theirs.post(`/rooms/${code}/decline`);
  await sees(sheet(page), /declined/i);
  expect(await page.getByText('Called off').count()).toBe(0);
});

test("a room's link opens for a visitor although others at their address have guessed codes", async () => {
  const [host, school] = [await site.guest(), site.client()];
  await Promise.all(Array.from({ length: 120 }, () => school.request('GET', '/rooms/AAAAAA')));
  const { code } = await host.post('/rooms');
  const page = await openPage(`/join/${code}`, { as: school });
  await sees(page, `${host.user.name} invites you to play`);
});

test('a player is muted, blocked and reported, and the admin sees the report arrive and suspends them', async () => {
  const [mine, rude, admin] = await Promise.all([site.guest(), site.guest(), site.admin()]);
  const desk = await openPage('/admin', { as: admin });
  await desk.getByRole('link', { name: /^Reports/ }).click();
  await sees(desk, 'Chat in online games');
  const room = await rude.post('/rooms');
  const page = await openPage('/play/friend', { as: mine });
  await field(page, 'Room code').fill(` ${room.code.slice(0, 3)} ${room.code.slice(3).toLowerCase()}`);
  await button(page, 'Join').click();
  await sheet(page).waitFor();
  await rude.post(`/games/${room.game}/chat`, { text: 'Hurry up' });
  await sees(page, 'Hurry up');

  await button(page, 'Mute, block or report').click();
  await page.getByRole('switch', { name: 'Mute this chat' }).click();
  await stopsSeeing(page, 'Hurry up');
  await page.getByRole('switch', { name: `Block ${rude.user.name}` }).click();
  await field(page, 'Something to report?').fill(`Rude in game ${room.game}.`);
  await button(page, `Report ${rude.user.name}`).click();
  await sees(page, 'The admins have your report.');
  await link(page, 'Account').click();
  await button(page, 'Unblock').click();
  await stopsSeeing(page, 'Blocked players');

  await desk.getByRole('link', { name: /^Reports ?Open reports: \d+$/ }).waitFor();
  const report = desk.getByRole('article').filter({ hasText: `Rude in game ${room.game}.` });
  await sees(report, 'Hurry up');
  expect(await link(report, 'See the game').getAttribute('href')).toBe(`/game/${room.game}`);
  await button(report, 'Suspend').click();
  await confirmWith(desk, 'Suspend');
  await sees(report, 'Suspended');
  await button(report, 'Mark as dealt with').click();
  await sees(report, /^Dealt with/);
  await link(report, rude.user.name).click();
  await sees(desk.getByRole('dialog'), rude.user.name);
});
