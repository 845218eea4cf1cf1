<!-- @component The rule sets in a row. Given too little height for all the presets, the cards scroll. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Rules } from '../../../core/rules/rules';
  import { rulesName, translate } from '../../../locales/translate';
  import ChoiceCard from './ChoiceCard.svelte';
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
  const id = $props.id();

  const summaryOf = ({ rules, summary }: RuleSet): string =>
    summary ? translate(summary) : describeRules(rules);

  function keepChosenInSight(cards: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (cards.scrollHeight > cards.clientHeight)
        cards.querySelector(':checked')?.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(cards);
    return () => observer.disconnect();
  }
</script>

<div class="rules" role="group" aria-labelledby={id}>
  <p>
    <span {id} class="eyebrow">{translate('new-game.rules')}</span>
    <span aria-hidden="true">{summaryOf(chosen)}</span>
  </p>
  <div class="cards" {@attach keepChosenInSight}>
    {#each options as option (option.rules.name)}
      {const { rules, minutes } = $derived(option)}
      <ChoiceCard
        group="rules"
        name={rulesName(rules.name)}
        description={summaryOf(option)}
        note={minutes
          ? translate('new-game.length', { minutes })
          : translate('house-rules.size', { size: rules.size })}
        checked={rules === chosen.rules}
        onchange={() => onchange(rules)}
      >
        <FleetEmblem {rules} />
      </ChoiceCard>
    {/each}
  </div>
  <div class="tools">
    {#if !chosen.summary}
      <button type="button" class="quiet" onclick={() => onedit(chosen.rules)}>
        <Pencil />{translate('new-game.edit-preset')}
      </button>
    {/if}
    <button type="button" class="quiet" onclick={() => onedit()}>
      <Plus />{translate('new-game.house-rules')}
    </button>
  </div>
</div>

<style>
  .rules {
    --name-size: 1rem;
    --picture: 0 0 4rem;

    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    align-items: center;
  }

  p {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
    line-height: 1.1;
  }

  .eyebrow {
    flex: none;
  }

  .tools {
    display: flex;
    grid-area: 1 / 2;
  }

  button {
    min-height: 2rem;
  }

  /* The padding leaves room for a focus ring. */
  .cards {
    display: grid;
    grid-area: 2 / 1 / 3 / 3;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fit, minmax(calc(7.5 * var(--name-size)), 1fr));
    gap: var(--space-2);
    align-self: stretch;
    margin: 0 -0.35rem -0.35rem;
    padding: 0.35rem;
    overflow-y: auto;
    scroll-padding: 0.35rem;
    scrollbar-width: thin;
  }

  @media (height < 680px) {
    .rules {
      --name-size: clamp(0.84rem, 1.5vw, 0.9rem);
      --picture: 0 0 clamp(1.6rem, 16vh - 3rem, 4rem);
    }

    button {
      min-height: 1.8rem;
    }

    .cards {
      gap: var(--space-1);
    }
  }

  @media (width < 760px) {
    .rules {
      grid-template: none / minmax(0, 1fr);
    }

    .cards,
    .tools {
      grid-area: auto;
    }

    .tools {
      flex-wrap: wrap;
      margin-top: var(--space-2);
    }
  }
</style>
