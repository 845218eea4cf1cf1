import { onDestroy } from 'svelte';
import type { SeatedGame } from '../../../contract/play';
import { clock } from '../../app/clock';
import { preferences } from '../../app/preferences';
import { random } from '../../app/random';
import { playSound } from '../../app/sound';
import { announce } from '../../ui/announcer';
import { cssPhaseDuration } from './animation-timer';
import { Battle } from './battle.svelte';
import type { BattleBridge } from './game-sync.svelte';

/** A battle with the page's clock, sound and speech. It lasts as long as the calling component. */
export function liveBattle(game: SeatedGame, bridge: BattleBridge, reopen: () => void): Battle {
  const battle = new Battle(game, {
    clock,
    phaseDuration: cssPhaseDuration,
    playSound,
    announce,
    random,
    confirmsShots: () => preferences().confirmShots,
    bridge,
    reopen,
  });
  onDestroy(() => battle.close());
  return battle;
}
