<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { OpponentKind } from '../../../contract/history';
  import { LEVELS } from '../../../core/game/sides';
  import { levelName, say } from '../../../locales/say';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import Insignia from '../../art/Insignia.svelte';
  import ChoiceCard from '../../ui/ChoiceCard.svelte';
  import { toast } from '../../ui/notice.svelte';
  import Segments from '../../ui/Segments.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { sameName, tidyName } from '../house-rules/house-rules';
  import { CLASSIC_SET, STANDARD_RULE_SETS, type RuleSet } from './rule-sets';
  import RulesChoice from './RulesChoice.svelte';
  import { againstComputer, twoPlayers } from './start-game';

  const { lastGame: last, houseRules, playerName } = settings.current;
  const options = [
    ...STANDARD_RULE_SETS,
    ...houseRules.map((rules): RuleSet => ({
      rules,
      firstOpponent: 'captain',
    })),
  ];

  let ruleSet = $state.raw(options.find(({ rules }) => rules.name === last.rules) ?? CLASSIC_SET);
  let first = $state(last.first);
  let chosen = $state<OpponentKind | undefined>(last.names ? 'friend' : undefined);
  const typed = $state<[string, string]>(
    last.names ? [...last.names] : [playerName, say('new-game.friend')],
  );

  const opponent = $derived(
    chosen ??
      last.levels.find(([name]) => name === ruleSet.rules.name)?.[1] ??
      ruleSet.firstOpponent,
  );

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { rules } = ruleSet;
    const lastGame = { ...last, rules: rules.name, first, names: null };
    if (opponent !== 'friend') {
      const levels = last.levels.filter(([name]) => name !== rules.name);
      await settings.change({
        lastGame: { ...lastGame, levels: [...levels, [rules.name, opponent]] },
      });
      againstComputer({ rules, level: opponent, first });
      return;
    }
    const names: [string, string] = [tidyName(typed[0]), tidyName(typed[1])];
    if (names.includes('') || sameName(...names)) {
      toast.show(say('new-game.bad-names'));
      return;
    }
    await settings.change({ lastGame: { ...lastGame, names } });
    twoPlayers({ rules, names, first });
  }
</script>

<Screen title={say('new-game.title')} page>
  <form class="stack" {onsubmit}>
    <fieldset>
      <legend class="eyebrow">{say('new-game.rules')}</legend>
      <div class="cards"><RulesChoice {options} bind:chosen={ruleSet} /></div>
    </fieldset>
    <fieldset>
      <legend class="eyebrow">{say('new-game.opponent')}</legend>
      <div class="cards">
        {#each LEVELS as level (level)}
          <ChoiceCard
            group="opponent"
            name={levelName(level)}
            description={say(`level-summary.${level}`)}
            checked={level === opponent}
            onchange={() => (chosen = level)}
          >
            <Insignia {level} />
          </ChoiceCard>
        {/each}
        <ChoiceCard
          group="opponent"
          name={say('new-game.two-players')}
          description={say('new-game.two-players-summary')}
          checked={opponent === 'friend'}
          onchange={() => (chosen = 'friend')}
        >
          <span class="pair"><Users /></span>
        </ChoiceCard>
        {#if opponent === 'friend'}
          <div class="names">
            <TextField label={say('new-game.first-player')} bind:value={typed[0]} />
            <TextField label={say('new-game.second-player')} bind:value={typed[1]} />
          </div>
        {/if}
      </div>
    </fieldset>
    <div class="row">
      <Segments
        legend={say('new-game.who-first')}
        options={[
          ['player', opponent === 'friend' ? say('new-game.first-player') : say('new-game.you')],
          [
            'opponent',
            opponent === 'friend' ? say('new-game.second-player') : say('new-game.computer'),
          ],
          ['toss', say('new-game.toss')],
        ] as const}
        value={first}
        onchange={(value) => (first = value)}
      />
      <button class="primary">{say('action.place-fleet')}</button>
    </div>
  </form>
</Screen>

<style>
  form {
    align-content: center;
    min-height: 100%;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: var(--space-3);
    margin-top: var(--space-2);
  }

  .pair {
    display: grid;
    place-content: center;
    width: 2.65rem;
    color: var(--brass);
    font-size: 1.8rem;
  }

  .names {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    align-items: center;
  }

  .row {
    position: sticky;
    bottom: calc(-1 * var(--space-5));
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--table);
    justify-content: space-between;
  }

  button {
    min-width: 14rem;
    min-height: 3rem;
    font-size: 1.15rem;
  }

  /* In a low window, every opponent should still be in sight. */
  @media (height < 600px) {
    form {
      gap: var(--space-2);
      margin-block: calc(-1 * var(--space-3));
    }

    .cards {
      gap: var(--space-1) var(--space-2);
      margin-top: var(--space-1);
    }
  }
</style>
