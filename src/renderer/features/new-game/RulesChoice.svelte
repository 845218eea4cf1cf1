<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Rules } from '../../../core/rules/rules';
  import { rulesName, translate } from '../../../locales/translate';
  import ChoiceCard from '../../ui/ChoiceCard.svelte';
  import CardGroup from './CardGroup.svelte';
  import FleetEmblem from './FleetEmblem.svelte';
  import { describeRules, type RuleSet } from './rule-sets';

  interface Props {
    options: readonly RuleSet[];
    chosen: RuleSet;
    onchange: (rules: Rules) => void;
    /** Asks for the editor, on a preset or on new rules. */
    onedit: (preset?: Rules) => void;
  }

  const { options, chosen, onchange, onedit }: Props = $props();
</script>

<CardGroup title={translate('new-game.rules')}>
  {#each options as { rules, summary } (rules.name)}
    <ChoiceCard
      group="rules"
      name={rulesName(rules.name)}
      description={summary ? translate(summary) : describeRules(rules)}
      checked={rules === chosen.rules}
      onchange={() => onchange(rules)}
    >
      <FleetEmblem {rules} />
    </ChoiceCard>
  {/each}
  {#snippet tools()}
    {#if !chosen.summary}
      <button type="button" onclick={() => onedit(chosen.rules)}>
        <Pencil />{translate('new-game.edit-preset')}
      </button>
    {/if}
    <button type="button" onclick={() => onedit()}>
      <Plus />{translate('new-game.house-rules')}
    </button>
  {/snippet}
</CardGroup>

<style>
  button:not(:hover) {
    background: var(--panel);
  }

  @media (height < 600px) {
    button {
      min-height: 1.8rem;
    }
  }
</style>
