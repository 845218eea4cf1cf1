<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { rulesName, say } from '../../../locales/say';
  import { navigation } from '../../app/navigation.svelte';
  import { settings } from '../../app/settings.svelte';
  import ChoiceCard from '../../ui/ChoiceCard.svelte';
  import { describeRules } from '../house-rules/house-rules';
  import FleetEmblem from './FleetEmblem.svelte';
  import type { RuleSet } from './rule-sets';

  let { options, chosen = $bindable() }: { options: readonly RuleSet[]; chosen: RuleSet } =
    $props();
  const preset = $derived(
    settings.current.houseRules.find(({ name }) => name === chosen.rules.name),
  );
</script>

{#each options as option (option.rules.name)}
  <ChoiceCard
    group="rules"
    name={rulesName(option.rules.name)}
    description={option.summary ? say(option.summary) : describeRules(option.rules)}
    checked={option.rules.name === chosen.rules.name}
    onchange={() => (chosen = option)}
  >
    <FleetEmblem fleet={option.rules.fleet} />
  </ChoiceCard>
{/each}
<div>
  <button type="button" onclick={() => navigation.go({ screen: 'house-rules' })}>
    <Plus />{say('new-game.house-rules')}
  </button>
  {#if preset}
    <button type="button" onclick={() => navigation.go({ screen: 'house-rules', preset })}>
      <Pencil />{say('new-game.edit-preset')}
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  button {
    border-style: dashed;
  }
</style>
