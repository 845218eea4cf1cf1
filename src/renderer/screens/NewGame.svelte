<script lang="ts">
  import { LEVEL_NAMES, LEVELS, type Level } from '../../main/engine/sides';
  import Ship from '../art/Ship.svelte';
  import { CLASSIC_SET, LEVEL_SUMMARIES, OFFERED_RULE_SETS } from '../catalogue';
  import ChoiceCard from '../components/ChoiceCard.svelte';
  import Insignia from '../components/Insignia.svelte';
  import Screen from '../components/Screen.svelte';
  import Segments from '../components/Segments.svelte';
  import { navigation } from '../navigation.svelte';
  import { settings } from '../settings.svelte';

  const last = settings.current.lastGame;
  let ruleSet = $state.raw(
    OFFERED_RULE_SETS.find(({ rules }) => rules.name === last.rules) ?? CLASSIC_SET,
  );
  let first = $state(last.first);
  let chosenLevel = $state<Level>();

  const level = $derived(
    chosenLevel ??
      last.levels.find(([name]) => name === ruleSet.rules.name)?.[1] ??
      ruleSet.firstOpponent,
  );

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { rules } = ruleSet;
    const levels = last.levels.filter(([name]) => name !== rules.name);
    await settings.change({
      lastGame: { rules: rules.name, levels: [...levels, [rules.name, level]], first, names: null },
    });
    navigation.go({ screen: 'placement', choices: { rules, level, first } });
  }
</script>

<Screen title="New game" page>
  <form class="stack" {onsubmit}>
    <fieldset>
      <legend class="eyebrow">Rules</legend>
      <div class="cards">
        {#each OFFERED_RULE_SETS as option (option)}
          <ChoiceCard
            group="rules"
            name={option.rules.name}
            description={option.summary}
            checked={option === ruleSet}
            onchange={() => (ruleSet = option)}
          >
            <span class="flotilla">
              {#each option.rules.fleet.slice(0, 5) as { name, length }, index (index)}
                <span style:width="{length}em"><Ship {name} {length} /></span>
              {/each}
            </span>
          </ChoiceCard>
        {/each}
      </div>
    </fieldset>
    <fieldset>
      <legend class="eyebrow">Opponent</legend>
      <div class="cards">
        {#each LEVELS as option (option)}
          <ChoiceCard
            group="opponent"
            name={LEVEL_NAMES[option]}
            description={LEVEL_SUMMARIES[option]}
            checked={option === level}
            onchange={() => (chosenLevel = option)}
          >
            <Insignia level={option} />
          </ChoiceCard>
        {/each}
      </div>
    </fieldset>
    <div class="row">
      <Segments
        legend="Who fires first"
        options={[
          ['player', 'You'],
          ['opponent', 'Computer'],
          ['toss', 'Coin toss'],
        ] as const}
        value={first}
        onchange={(value) => (first = value)}
      />
      <button class="primary">Place fleet</button>
    </div>
  </form>
</Screen>

<style>
  form {
    gap: var(--space-5);
    align-content: center;
    min-height: 100%;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: var(--space-3);
    margin-top: var(--space-2);
  }

  .flotilla {
    display: grid;
    grid-auto-rows: 1em;
    place-content: center;
    justify-items: center;
    width: 6em;
    height: 6em;
    border-radius: var(--radius);
    background: linear-gradient(var(--water), var(--water-deep));
    font-size: 0.9rem;
  }

  .flotilla span {
    display: grid;
  }

  .row {
    justify-content: space-between;
  }

  button {
    min-width: 14rem;
    min-height: 3rem;
    font-size: 1.15rem;
  }
</style>
