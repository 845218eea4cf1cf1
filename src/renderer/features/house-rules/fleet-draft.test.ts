import { expect, test } from 'vitest';
import { ARSENAL, CLASSIC, SEA_BATTLE, type Rules } from '../../../core/rules/rules';
import { addShip, armFleet, disarmFleet, setWeapon, type ShipDraft } from './fleet-draft';

const draftOf = ({ fleet }: Rules): ShipDraft[] => fleet.map((ship) => ({ ...ship }));
const weapons = (fleet: ShipDraft[]): string => fleet.map(({ weapon = '-' }) => weapon).join(' ');

test('arming Classic’s fleet gives Arsenal’s, and disarming undoes it', () => {
  const fleet = draftOf(CLASSIC);
  armFleet(fleet);
  expect(fleet).toEqual(ARSENAL.fleet);
  disarmFleet(fleet);
  expect(fleet).toStrictEqual(CLASSIC.fleet);
});

test('namesakes are armed alike, however they are typed or added', () => {
  const fleet = draftOf(SEA_BATTLE).slice(0, 4);
  armFleet(fleet);
  expect(weapons(fleet)).toBe('strike barrage barrage torpedo');
  fleet[2].name = ' cruiser';
  setWeapon(fleet, fleet[1], undefined);
  addShip(fleet);
  setWeapon(fleet, fleet[4], 'sonar');
  addShip(fleet);
  expect(weapons(fleet)).toBe('strike - - torpedo sonar sonar');
});
