<!-- @component Chooses the rules of a game with a phone, and shows its code until one joins. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { ruleSetNamed, ruleSetsWith } from '../new-game/rule-sets';
  import RulesChoice from '../new-game/RulesChoice.svelte';
  import PlayerName from '../settings/PlayerName.svelte';
  import { hosting } from './hosting.svelte';
  import ShownCode from './ShownCode.svelte';

  const options = ruleSetsWith(settings.current.houseRules);
  let rulesName = $state(settings.current.lastGame.rules);
  let starting = $state(false);
  const chosen = $derived(ruleSetNamed(options, rulesName));
  const { status } = $derived(hosting);
  const joined = $derived(status?.game);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (starting) return;
    starting = true;
    const { rules } = chosen;
    await hosting.follow(api.invitePhone({ rules }));
    starting = false;
    await settings.change({ lastGame: { ...settings.current.lastGame, rules: rules.name } });
  }

  function goBack(): void {
    if (status) hosting.stop();
    else navigation.go({ screen: 'friends' });
  }

  $effect(() => {
    if (joined) void untrack(() => navigation.openGame(joined));
  });
</script>

<Screen
  title={translate('friends.phone')}
  back={{ label: translate('action.back'), go: goBack }}
  page
>
  {#if status?.link}
    <ShownCode {status} link={status.link} />
  {:else if !status}
    <form {onsubmit}>
      <RulesChoice
        {options}
        {chosen}
        onchange={({ name }) => (rulesName = name)}
        onedit={(preset) =>
          navigation.go({ screen: 'house-rules', preset, from: navigation.route })}
      />
      <div class="terms panel">
        <p class="soft">{translate('phone.lead')}</p>
        <PlayerName />
      </div>
      <div class="foot">
        <Alert notice={hosting.notice} />
        <button class="primary" aria-disabled={starting}>{translate('phone.show-code')}</button>
      </div>
    </form>
  {/if}
</Screen>

<style>
  form {
    --gap: clamp(0.4rem, 4vh - 0.8rem, 1rem);

    display: grid;
    grid-template: minmax(7rem, max-content) max-content max-content / minmax(0, 1fr);
    gap: var(--gap);
    align-content: safe center;
    height: 100%;

    @media (width < 760px), (height < 360px) {
      height: auto;
    }
  }

  .terms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-2) var(--space-6);
    align-items: center;
    padding-block: var(--gap);
    line-height: 1.25;
  }

  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(14rem, auto);
    gap: var(--space-4);
    align-items: center;
  }

  button {
    min-height: 2.8rem;
    font-size: 1.15rem;
  }
</style>
