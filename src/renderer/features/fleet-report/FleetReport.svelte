<!-- @component How a person's fleet would stand up to Admiral. Two people may each see theirs. -->
<script lang="ts">
  import { atOneKeyboard } from '../../../core/game/mode';
  import type { Side } from '../../../core/game/sides';
  import type { View } from '../../../core/game/view';
  import { rulesOfSea } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import { playerName } from '../../app/display-names';
  import Select from '../../ui/Select.svelte';
  import FleetAnalysis from './FleetAnalysis.svelte';

  const { view, someoneElses }: { view: View; someoneElses: boolean } = $props();
  const id = $props.id();
  let side = $state<Side>(0);

  const twoPeople = $derived(atOneKeyboard(view));
  const you = $derived(!twoPeople && !someoneElses);
  const title = (side: Side): string =>
    translate('fleet-report.title', { you, name: playerName(view.players[side]) });
</script>

<section aria-labelledby={id}>
  <h2 {id} class={['eyebrow', { unseen: twoPeople }]}>{title(side)}</h2>
  {#if twoPeople}
    <Select
      label={translate('fleet-report.whose')}
      options={([0, 1] as const).map((side) => [side, playerName(view.players[side])] as const)}
      bind:value={side}
    />
  {/if}
  {#key side}<FleetAnalysis id={view.id} rules={rulesOfSea(view.rules, side)} {side} />{/key}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
    overflow-wrap: anywhere;
  }
</style>
