<!-- @component The text above the firing controls: the hint, the marks left to make, or a prompt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MODES } from '../../../core/game/mode';
  import { mayFire } from '../../../core/game/view';
  import { cellName } from '../../../core/rules/coordinates';
  import { firesSalvos } from '../../../core/rules/rules';
  import { spaceAfter } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { playerName } from '../../app/display-names';
  import HeatLegend from '../../board/HeatLegend.svelte';
  import { adviceText } from './advice-text';
  import { marksText } from './aiming.svelte';
  import type { Battle } from './battle.svelte';

  const { battle, guidance }: { battle: Battle; guidance?: Snippet } = $props();
  const { aiming, view } = $derived(battle);
  const { hint } = $derived(battle);
  const { rules } = $derived(view);
  const yourTurn = $derived(battle.animator.idle && mayFire(view) && !battle.animator.revealing);
</script>

{#if MODES[view.mode].sharedScreen && yourTurn}
  <p>
    <strong>
      {translate('battle.named-prompt', { name: playerName(view.players[view.side]) })}
    </strong>
  </p>
{/if}
{#if hint.advice}
  {const [where, why] = $derived(adviceText(rules, hint.advice))}
  <p><strong class="where">{where}</strong>{spaceAfter(where)}{why}</p>
  <p class="soft again">{translate('hint.again')}</p>
{:else if hint.map}
  <HeatLegend map={hint.map} {rules} />
{/if}
{#if aiming.unconfirmed !== null}
  <p>{translate('battle.confirm', { cell: cellName(rules, aiming.unconfirmed) })}</p>
{:else if view.hunt && !view.outcome}
  <p>{translate('hunt.prompt', { shots: view.hunt.shots.length })}</p>
{:else if firesSalvos(rules) && !battle.animator.decided && !view.remote?.unanswered.length}
  <p>{marksText(aiming.marked.length, battle.due)}</p>
{:else if !hint.showing && guidance}
  {@render guidance()}
{:else if !hint.showing && yourTurn && !MODES[view.mode].sharedScreen}
  <p class="soft">{translate('battle.prompt')}</p>
{/if}

<style>
  .where {
    color: var(--good);
    font: 700 1.1em / 1 var(--font-display);
  }

  .again {
    margin-block: 0.15rem;
    font-size: 0.8rem;
  }
</style>
