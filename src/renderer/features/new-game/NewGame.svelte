<script lang="ts">
  import { onDestroy } from 'svelte';
  import { translate } from '../../../locales/translate';
  import { nameFromInput, nameToInput } from '../../app/name-input';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { tidyName } from '../../../core/rules/names';
  import { namesProblem, initialForm, lastGameFrom, saveFormDraft } from './form';
  import OpponentChoice from './OpponentChoice.svelte';
  import { CLASSIC_SET, ruleSetsWith } from './rule-sets';
  import RulesChoice from './RulesChoice.svelte';
  import { startComputerGame, startTwoPlayerGame } from './start-game';

  const { lastGame, houseRules } = settings.current;
  const options = ruleSetsWith(houseRules);
  const choices = $state(initialForm(settings.current));
  const notice = new Notice();

  const ruleSet = $derived(
    options.find(({ rules }) => rules.name === choices.rules) ?? CLASSIC_SET,
  );
  const opponent = $derived(
    choices.opponent ??
      lastGame.levels.find(([name]) => name === ruleSet.rules.name)?.[1] ??
      ruleSet.firstOpponent,
  );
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
    const chosen = { rules: rules.name, opponent, first, names, sharedScreen };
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
    <RulesChoice
      {options}
      chosen={ruleSet}
      onchange={({ name }) => (choices.rules = name)}
      onedit={(preset) => navigation.go({ screen: 'house-rules', preset })}
    />
    <OpponentChoice chosen={opponent} onchange={(chosen) => (choices.opponent = chosen)}>
      {#if friend}
        <div class="names">
          {#each [0, 1] as const as side (side)}
            <TextField
              label={translate(side === 0 ? 'new-game.first-player' : 'new-game.second-player')}
              bind:value={
                () => nameToInput('player', choices.names[side]),
                (typed) => (choices.names[side] = nameFromInput('player', typed))
              }
            />
          {/each}
        </div>
      {/if}
    </OpponentChoice>
    <div class="foot">
      {#if friend}
        <div class="row two">
          <Switch
            label={translate('new-game.shared-screen')}
            description={translate('new-game.shared-screen-summary')}
            checked={choices.sharedScreen}
            onchange={(on) => (choices.sharedScreen = on)}
          />
          <Alert {notice} />
        </div>
      {/if}
      <div class="row">
        <SegmentedControl
          legend={translate('new-game.who-first')}
          options={[
            ['player', friend ? translate('new-game.first-player') : translate('new-game.you')],
            [
              'opponent',
              friend ? translate('new-game.second-player') : translate('new-game.computer'),
            ],
            ['toss', translate('new-game.toss')],
          ] as const}
          value={choices.first}
          onchange={(first) => (choices.first = first)}
        />
        <button class="primary">{translate('action.place-fleet')}</button>
      </div>
    </div>
  </form>
</Screen>

<style>
  /* Only the rules scroll, so the opponent and the button stay in sight however many presets there are. */
  form {
    display: grid;
    grid-template: minmax(7rem, max-content) max-content max-content / minmax(0, 1fr);
    gap: var(--space-4);
    align-content: safe center;
    height: 100%;
  }

  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    align-items: center;
  }

  .foot {
    display: grid;
    gap: inherit;
  }

  .row {
    justify-content: space-between;
  }

  button {
    min-width: 14rem;
    min-height: 3rem;
    font-size: 1.15rem;
  }

  @media (height < 600px) {
    form {
      gap: var(--space-2);
      height: calc(100% + 2 * var(--space-4));
      margin-block: calc(-1 * var(--space-4));
    }

    button {
      min-height: 2.6rem;
    }

    .two > :global(.switch > div) {
      display: flex;
      flex-wrap: wrap;
      column-gap: var(--space-2);
      align-items: baseline;
    }
  }

  /* Zoomed in, the whole page scrolls. */
  @media (width < 760px), (height < 360px) {
    form {
      height: auto;
    }
  }
</style>
