<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { ServiceRecord } from '../../../contract/statistics';
  import type { Level } from '../../../core/game/sides';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { nameFromInput, nameToInput } from '../../app/name-input';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { Notice, toast } from '../../ui/notice.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { tidyName } from '../../../core/rules/names';
  import { namesProblem, initialForm, lastGameFrom, offeredLevel, saveFormDraft } from './form';
  import Ladder from './Ladder.svelte';
  import { ruleSetNamed, ruleSetsWith } from './rule-sets';
  import RulesChoice from './RulesChoice.svelte';
  import { startComputerGame, startTwoPlayerGame } from './start-game';

  const { level }: { level?: Level } = $props();
  const { lastGame, houseRules } = settings.current;
  const options = ruleSetsWith(houseRules);
  const choices = $state({
    ...initialForm(settings.current),
    ...untrack(() => level && { opponent: level }),
  });
  const notice = new Notice();

  let record = $state.raw<ServiceRecord['opponents']>();
  let offered = $state<Level>();
  const offering = api.serviceRecord().then((answer) => {
    record = toast.unwrap(answer)?.opponents;
    return (offered = offeredLevel(lastGame, record));
  });

  const ruleSet = $derived(ruleSetNamed(options, choices.rules));
  const opponent = $derived(choices.opponent ?? offered);
  const friend = $derived(opponent === 'friend');
  const names = $derived<[string, string]>([
    tidyName(choices.names[0]),
    tidyName(choices.names[1]),
  ]);
  const problem = $derived(friend ? namesProblem(names) : undefined);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (problem) {
      notice.show(problem);
      return;
    }
    const { rules } = ruleSet;
    const { first, sharedScreen } = choices;
    const against = opponent ?? (await offering);
    const chosen = { rules: rules.name, opponent: against, first, names, sharedScreen };
    await settings.change({ lastGame: lastGameFrom(settings.current, chosen) });
    if (chosen.opponent === 'friend')
      startTwoPlayerGame({ rules, names: chosen.names, first, sharedScreen });
    else startComputerGame({ rules, level: chosen.opponent, first });
  }

  onDestroy(() => {
    if (navigation.route.screen === 'house-rules') saveFormDraft($state.snapshot(choices));
  });

  $effect(() => {
    if (notice.current?.text !== problem) notice.clear();
  });
</script>

<Screen title={translate('new-game.title')} page>
  <form {onsubmit}>
    <Ladder chosen={opponent} {record} onchange={(chosen) => (choices.opponent = chosen)} />
    {#if friend}
      <div class="two">
        {#each [0, 1] as const as side (side)}
          <TextField
            label={translate(side === 0 ? 'new-game.first-player' : 'new-game.second-player')}
            bind:value={
              () => nameToInput('player', choices.names[side]),
              (typed) => (choices.names[side] = nameFromInput('player', typed))
            }
          />
        {/each}
        <Switch
          label={translate('new-game.shared-screen')}
          description={translate('new-game.shared-screen-summary')}
          checked={choices.sharedScreen}
          onchange={(on) => (choices.sharedScreen = on)}
        />
      </div>
    {/if}
    <RulesChoice
      {options}
      chosen={ruleSet}
      onchange={({ name }) => (choices.rules = name)}
      onedit={(preset) => navigation.go({ screen: 'house-rules', preset })}
    />
    <div class="foot">
      <SegmentedControl
        legend={translate('new-game.who-first')}
        options={[
          ['player', friend ? translate('new-game.first-player') : translate('new-game.you')],
          ['opponent', translate(friend ? 'new-game.second-player' : 'new-game.computer')],
          ['toss', translate('new-game.toss')],
        ] as const}
        value={choices.first}
        onchange={(first) => (choices.first = first)}
      />
      <div class="problem"><Alert {notice} /></div>
      <button class="primary">{translate('action.place-fleet')}</button>
    </div>
  </form>
</Screen>

<style>
  /* The ladder takes the spare height. Only the rules scroll, however many presets there are. */
  form {
    --gap: var(--space-4);
    --ladder: 16.5rem;

    position: relative;
    top: 50%;
    display: grid;
    grid-template: minmax(var(--ladder), 1fr) minmax(7rem, max-content) max-content / minmax(
        0,
        1fr
      );
    gap: var(--gap);
    height: min(100%, 46rem);
    translate: 0 -50%;

    &:has(> .two) {
      grid-template-rows:
        minmax(var(--ladder), 1fr) max-content minmax(7rem, max-content)
        max-content;
    }
  }

  .two {
    display: grid;
    grid-template-columns: 1fr 1fr 2.2fr;
    gap: var(--space-2) var(--space-4);
    align-items: end;
    line-height: 1.15;

    > :global(.switch) {
      flex-direction: row-reverse;
      gap: var(--space-3);
      justify-content: start;
    }
  }

  .foot {
    display: flex;
    gap: var(--space-3);
    align-items: center;

    > :global(.segments) {
      flex: none;
      max-width: 100%;
    }
  }

  .problem {
    flex: 1;
    line-height: 1.1;
  }

  button {
    min-width: 16rem;
    min-height: 3.2rem;
    font: 700 1.3rem var(--font-display);
  }

  @media (height < 680px) {
    form {
      --gap: var(--space-2);
      --ladder: 8.4rem;

      position: static;
      height: calc(100% + 2 * var(--space-4));
      margin-block: calc(-1 * var(--space-4));
      translate: none;
    }

    button {
      min-height: 2.6rem;
    }
  }

  @media (width < 1000px) {
    button {
      min-width: 11rem;
      font-size: 1.1rem;
    }
  }

  /* Zoomed in, the whole page scrolls. */
  @media (width < 760px), (height < 360px) {
    form {
      position: static;
      display: flex;
      flex-direction: column;
      height: auto;
      translate: none;
    }

    .two {
      grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    }

    .foot {
      flex-wrap: wrap;
    }
  }
</style>
