<!-- @component What comes next in a battle: the odds, the marks still to make, or a prompt. -->
<script lang="ts">
  import { cellName } from '../../../core/rules/coordinates';
  import { say } from '../../../locales/say';
  import Legend from '../../board/odds/Legend.svelte';
  import { marksText } from './aiming.svelte';
  import type { Battle } from './battle.svelte';

  const { battle }: { battle: Battle } = $props();
  const { aiming, view, hint } = $derived(battle);
  const { rules } = $derived(view);
</script>

{#if hint}<Legend map={hint} {rules} />{/if}
{#if aiming.sighted !== null}
  <p>{say('battle.confirm', { cell: cellName(rules, aiming.sighted) })}</p>
{:else if rules.turn === 'salvo'}
  <p>{marksText(aiming.marked.length, battle.due)}</p>
{:else if !hint}
  <p class="soft">{say('battle.prompt')}</p>
{/if}
