// For each mission, a stand-in that uses its idea and one that is alike but for that.
import {
  apart,
  asUsual,
  bunching,
  byHabitOdds,
  byOdds,
  careful,
  follower,
  forgetful,
  huddled,
  lateInPattern,
  LEVEL,
  singleMinded,
  unarmedCaptain,
  type StandIn,
} from './stand-ins';

export interface Idea {
  readonly name: string;
  readonly using: StandIn;
  readonly ignoring: StandIn;
  /** Stands in for Admiral where the card tells a player something that Admiral cannot be told. */
  readonly expert?: StandIn;
}

const { cadet, lieutenant, captain, admiral } = LEVEL;

const weapon = (name: string): Idea => ({ name, using: captain, ignoring: unarmedCaptain });
const habit = (name: string): Idea => ({
  name,
  using: byHabitOdds,
  ignoring: byOdds,
  expert: byHabitOdds,
});

export const IDEAS: Readonly<Partial<Record<string, Idea>>> = {
  'first-shot': { name: 'Fire next to a hit', using: lieutenant, ignoring: cadet },
  wake: { name: 'Follow the line', using: follower, ignoring: lieutenant },
  'hide-and-seek': {
    name: 'Place ships apart',
    using: { ...lieutenant, place: apart },
    ignoring: { ...lieutenant, place: huddled },
  },
  minnows: { name: 'Chequerboard', using: captain, ignoring: follower },
  'open-sea': { name: 'Both together', using: captain, ignoring: lieutenant },
  skerries: { name: 'Check that a ship fits', using: careful, ignoring: lieutenant },
  leviathan: { name: 'Fire where there is room', using: byOdds, ignoring: follower },
  'wide-berth': { name: 'Skip the water by a hit', using: careful, ignoring: lieutenant },
  broadside: { name: 'Spread the salvo', using: captain, ignoring: bunching },
  harbour: {
    name: 'Mind leftover hits',
    using: follower,
    ignoring: forgetful,
    expert: byHabitOdds,
  },
  fjords: weapon('Depth charges'),
  echoes: weapon('Sonar'),
  convoy: weapon('Torpedo'),
  atoll: weapon('Air strike'),
  thunder: weapon('Barrage'),
  smugglers: habit('Search the shore'),
  'lone-wolves': habit('Rule out rows and columns'),
  clockwork: {
    name: 'Hide where it looks last',
    using: { ...captain, place: lateInPattern },
    ignoring: captain,
    expert: { ...admiral, place: lateInPattern },
  },
  flagship: {
    name: 'Ignore the escorts',
    using: singleMinded,
    ignoring: captain,
  },
  admiral: { name: 'Hide somewhere new', using: captain, ignoring: { ...captain, place: asUsual } },
};
