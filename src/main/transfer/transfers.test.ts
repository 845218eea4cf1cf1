import { expect, test, vi } from 'vitest';
import { play } from '../../core/game/game';
import { unwrap } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { seededSetup } from '../../core/testing';
import { lose } from '../match/testing';
import { Profile } from './testing';
import { Transfers } from './transfers';

vi.mock('electron', () => ({}));
vi.mock('./transfer-worker?modulePath', () => ({ default: '' }));

test('a game is not exported alone while its fleet is still hunted', async () => {
  const profile = new Profile();
  const game = unwrap(play(lose(seededSetup(CLASSIC, 1)), { kind: 'hunt', by: 0 }));
  profile.store({ game, startedAt: 1, playedAt: 2, playMs: 1, someoneElses: false });
  expect(await new Transfers(profile).export(game.setup.id)).toMatchObject({ code: 'hunt-open' });
});
