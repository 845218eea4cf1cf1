<!-- @component The text under the firing controls: the hint, the marks left to make, or a prompt. -->
<script lang="ts">
  import { MODES } from '../../../core/game/mode';
  import { mayFire } from '../../../core/game/view';
  import { cellName } from '../../../core/rules/coordinates';
  import { firesSalvos } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import { playerName } from '../../app/display-names';
  import HeatLegend from '../../board/HeatLegend.svelte';
  import { marksText } from './aiming.svelte';
  import type { Battle } from './battle.svelte';

  const { battle }: { battle: Battle } = $props();
  const { aiming, view } = $derived(battle);
  const hint = $derived(battle.hint.map);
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
{#if hint}<HeatLegend map={hint} {rules} />{/if}
{#if aiming.unconfirmed !== null}
  <p>{translate('battle.confirm', { cell: cellName(rules, aiming.unconfirmed) })}</p>
{:else if firesSalvos(rules) && !view.remote?.unanswered.length}
  <p>{marksText(aiming.marked.length, battle.due)}</p>
{:else if !hint && yourTurn && !MODES[view.mode].sharedScreen}
  <p class="soft">{translate('battle.prompt')}</p>
{/if}
