<!-- @component What the chosen weapon does, what it would cover and cost, or why it cannot be bought. -->
<script lang="ts">
  import type { Stock } from '../../../core/game/arsenal';
  import type { Rules } from '../../../core/rules/rules';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { aboutText, costText, obstacleText } from '../../board/aim-text';
  import type { Aiming } from './aiming.svelte';

  const { aiming, rules, stock }: { aiming: Aiming; rules: Rules; stock: Stock } = $props();
  const { aim, unconfirmed } = $derived(aiming);
  const weapon = $derived(aiming.choice.shown);
  const obstacle = $derived(obstacleText(rules, stock, weapon));
</script>

{#if obstacle}
  <p class="soft">{obstacle}</p>
{:else if aim}
  <p>{sentences(costText(rules, aim), unconfirmed !== null && translate('aim.again'))}</p>
{:else}
  <p>{aboutText(weapon)}</p>
{/if}
