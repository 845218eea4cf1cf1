<!-- @component The board that `shooter` fires at, with its odds when the shot under review is its own. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { isOfAttack } from '../../../core/analysis/grading';
  import { companionsOf, isWeaponStep } from '../../../core/coach/steps';
  import type { Aim } from '../../../core/game/armoury';
  import { cellsCovered } from '../../../core/game/arsenal';
  import { atOneKeyboard } from '../../../core/game/mode';
  import { otherSide, rulesOfShooter, type Side } from '../../../core/game/sides';
  import type { Cell } from '../../../core/rules/grid';
  import { translate } from '../../../locales/translate';
  import { showsLetters } from '../../app/preferences';
  import { aimText } from '../../board/aim-text';
  import Board from '../../board/Board.svelte';
  import { boardTitle } from '../../board/labels';
  import { withChances } from '../../board/heat-map';
  import HeatOverlay from '../../board/HeatOverlay.svelte';
  import { enemyPicture, revealedPicture } from '../../board/picture';
  import Reticle from '../../board/Reticle.svelte';
  import Sea from '../../board/Sea.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import WeaponArea from '../../board/WeaponArea.svelte';
  import AttackMarks from '../coach/AttackMarks.svelte';
  import ReasonDiagram from '../coach/ReasonDiagram.svelte';
  import ChoiceMarks from './ChoiceMarks.svelte';
  import type { Replay } from './replay.svelte';
  import { shooterOf, yourSide } from './labels';

  const { replay, shooter }: { replay: Replay; shooter: Side } = $props();
  let cursor = $state<Cell | null>(null);
  let board = $state<{ focus(): void }>();

  const { full, judged, played } = $derived(replay);
  const { view } = $derived(replay.recording);
  const { side, layout, revealed } = $derived(view);
  const rules = $derived(rulesOfShooter(view.rules, shooter));
  const label = $derived(
    yourSide(replay.recording) === null
      ? translate('board.named', { name: shooterOf(replay.recording, otherSide(shooter)).name })
      : boardTitle(rules, shooter === side ? 'enemy' : 'own'),
  );
  const active = $derived(replay.played?.by === shooter);
  const map = $derived(active && replay.retry !== 'choosing' ? replay.map : null);

  // One's own fleet is in sight throughout, and the enemy's at the end. Two people watch together,
  // so both fleets are their own, unless the rules keep them secret. A retry and a key moment
  // show only what the shooter knew.
  const picture = $derived.by(() => {
    const shots = replay.knownTo(shooter);
    const inSight = atOneKeyboard(view) ? rules.reveal : shooter !== side || !replay.played;
    const fleet = shooter === side ? revealed : layout;
    return fleet && inSight && !(active && (replay.retry ?? !full))
      ? revealedPicture(rules, fleet, shots)
      : enemyPicture(rules, shots);
  });

  const chosen = $derived.by(() => {
    if (!active || replay.retry === 'choosing') return undefined;
    return judged && 'cell' in judged ? judged.cell : played?.cell;
  });

  /** The weapon being aimed in another try, or the one that was used, until it has been judged. */
  const aim = $derived.by((): Aim | null => {
    if (!active || !played || judged) return null;
    if (replay.retry) return replay.choice.aim(replay.known, null);
    if (!isWeaponStep(played)) return null;
    return { use: played, cells: cellsCovered(rules, replay.knownTo(shooter), played) };
  });
  const reason = $derived(active ? judged?.reason : undefined);
  const companions = $derived(active && played ? companionsOf(played) : []);

  // After the box for typing a cell has appeared, and taken the focus.
  $effect(() => {
    if (active && replay.retry === 'choosing') void tick().then(() => board?.focus());
  });
</script>

<section class={{ active, home: shooter !== side }}>
  <h2 class={{ unseen: !full }}>{label}</h2>
  <Board
    bind:this={board}
    bind:cursor={() => cursor, (cell) => (cursor = replay.choice.cursor = cell ?? null)}
    cursorNote={aim && replay.retry ? aimText(rules, aim) : null}
    onsecondary={() => replay.turnWeapon()}
    {label}
    picture={withChances(picture, map)}
    {active}
    onselect={active && replay.retry ? (cell) => replay.choose(cell) : undefined}
  >
    <Sea {picture} letters={showsLetters(picture.rules)}>
      {#if map}
        <HeatOverlay
          map={full ? map : { ...map, likeliest: null }}
          size={rules.size}
          figures={full}
        />
      {/if}
      {#each companions as cell (cell)}
        <CellOverlay size={rules.size} {cell}>
          <div class="companion"><Reticle kind="latest" /></div>
        </CellOverlay>
      {/each}
      {#if active && judged && isOfAttack(judged)}
        <AttackMarks size={rules.size} assessment={judged} bare={full} />
      {:else if !full && active && judged && !isOfAttack(judged)}
        <ChoiceMarks size={rules.size} choice={judged} />
      {:else if aim}
        <WeaponArea size={rules.size} {...aim} />
      {:else if chosen !== undefined}
        <CellOverlay size={rules.size} cell={chosen}>
          <div class={['chosen', { explained: reason }]}></div>
        </CellOverlay>
      {/if}
      {#if reason && !('chosen' in reason)}<ReasonDiagram size={rules.size} {reason} />{/if}
    </Sea>
  </Board>
</section>

<style>
  section {
    min-width: 0;
  }

  section :global(.sea) {
    /* Ships and marks lie over the tint of the odds. */
    --height: 1;

    isolation: isolate;
  }

  .home {
    --water: var(--home-water);
    --water-deep: var(--home-water-deep);
  }

  h2 {
    margin-left: 1.4rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* It must show on the darkest tint. */
  .companion {
    display: grid;
    filter: drop-shadow(0 0 1px var(--panel)) drop-shadow(0 0 1px var(--panel));
  }

  .chosen {
    margin: -0.12rem;
    border: 0.22rem solid var(--brass-face);
    outline: 1px solid var(--on-brass);
  }

  /* It must stand out among a reason's outlines. */
  .explained {
    margin: -0.25rem;
    background: color-mix(in srgb, var(--brass-face) 40%, transparent);

    @media (forced-colors: active) {
      background: none;
    }
  }
</style>
