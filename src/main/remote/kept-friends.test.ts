// What the player has decided about friends, through a repair, a backup and an export.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import { erasureDue } from '../store/erasure-due';
import { FriendStore } from '../store/friends';
import { erase } from '../store/history/clear';
import { repair } from '../store/repair/testing';
import { connect, damageTable, temporaryFile } from '../store/testing';
import { Profile } from '../transfer/testing';
import { placeBoth, RULES } from './pair/testing';
import { openApp, Switchboard, until } from './testing';

/** Ada has finished a game each with Ben, whom she has renamed, and Cyd, whom she has removed. */
async function adaWithFriends() {
  const switchboard = new Switchboard();
  const profile = new Profile();
  const ada = openApp(switchboard, 'Ada', profile.database);
  for (const name of ['Ben', 'Cyd']) {
    const friend = openApp(switchboard, name);
    const { code, game } = unwrap(await ada.remote.invite(RULES, 'anywhere'));
    unwrap(await friend.remote.join(code));
    await placeBoth([ada, friend], game);
    unwrap(await friend.window.resign(friend.request(game)));
    await until(ada.resumable).toEqual([]);
  }
  const [cyd, ben] = ada.friends.list();
  await ada.remote.rename({ key: ben.key, name: 'Nemo' });
  await ada.remote.remove(cyd.key);
  await ada.remote.goOffline();
  return { ada, profile };
}

test('names and removals are in a backup, and come through its repair', async () => {
  const { ada, profile } = await adaWithFriends();
  const copy = temporaryFile();
  await profile.database.backup(copy);
  damageTable(copy, 'results');
  const repaired = new FriendStore(connect((await repair(copy)).newFile)).list();
  expect(repaired).toMatchObject([{ name: 'Nemo', wins: 1 }]);
  expect(repaired).toEqual(ada.friends.list());
});

test('a removal makes an erasure due, which takes the friend’s name off the disk', async () => {
  const switchboard = new Switchboard();
  const database = connect(temporaryFile());
  const [ada, friend] = [openApp(switchboard, 'Ada', database), openApp(switchboard, 'Zebedee')];
  const isOnDisk = () =>
    ['', '-wal'].some((part) => readFileSync(database.name + part).includes(friend.name));
  unwrap(await friend.remote.join(unwrap(await ada.remote.invite(RULES, 'anywhere')).code));
  await ada.remote.remove(ada.friendKey());
  expect([erasureDue(database), isOnDisk()]).toEqual(['file', true]);
  await erase(database.name, 0);
  expect([erasureDue(database), isOnDisk()]).toEqual([undefined, false]);
});

test('an export has the names and no secret, and its import brings nobody back', async () => {
  const { ada, profile } = await adaWithFriends();
  const { text } = await profile.export();
  for (const secret of [ada.store.identitySeed(), ada.invitations.unexpired()[0].code])
    expect(text).not.toContain(secret);

  ada.stores.games.deleteFinished();
  for (const into of [profile, new Profile()]) {
    unwrap(await into.import(text));
    const names = into.database.prepare('SELECT friend FROM results ORDER BY 1').pluck().all();
    expect(names).toEqual(['Cyd', 'Nemo']);
  }
  expect(ada.friends.list()).toMatchObject([{ name: 'Nemo', wins: 1 }]);
});
