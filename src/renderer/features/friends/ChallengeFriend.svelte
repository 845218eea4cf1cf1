<!-- @component Chooses the rules to offer to a known friend. -->
<script lang="ts">
  import { FRIEND, type Friend } from '../../../core/game/sides';
  import { personName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import { online } from '../../app/online.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import { ruleSetNamed, ruleSetsWith } from '../new-game/rule-sets';
  import RulesChoice from '../new-game/RulesChoice.svelte';
  import { showOffered } from '../remote/connection.svelte';
  import StatusLine from '../remote/StatusLine.svelte';

  const { friend }: { friend: Friend } = $props();
  const options = ruleSetsWith(settings.current.houseRules);
  let rulesName = $state(settings.current.lastGame.rules);
  const chosen = $derived(ruleSetNamed(options, rulesName));
  const name = $derived(personName(friend.name));
  const isHere = $derived(online.status.friends[friend.key]?.presence === 'here');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { rules } = chosen;
    await showOffered(api.challengeFriend({ key: friend.key, rules }));
    await settings.change({ lastGame: { ...settings.current.lastGame, rules: rules.name } });
  }
</script>

<Screen
  title={translate('friend.challenge-title', { name })}
  back={{ label: translate('action.back'), go: () => navigation.go({ screen: 'friends' }) }}
  page
>
  <form {onsubmit}>
    <RulesChoice
      {options}
      {chosen}
      onchange={(rules) => (rulesName = rules.name)}
      onedit={(preset) => navigation.go({ screen: 'house-rules', preset, from: navigation.route })}
    />
    <div class="panel">
      <Emblem seat={{ kind: 'remote', ...friend }} side={FRIEND} />
      <div>
        <strong>{name}</strong>
        <StatusLine presence={isHere ? 'here' : 'away'}>
          {translate(isHere ? 'phrases.lead' : 'friend.challenge-later', { name })}
        </StatusLine>
      </div>
      <button class="primary">{translate('friend.challenge-send')}</button>
    </div>
  </form>
</Screen>

<style>
  form {
    display: grid;
    grid-template: minmax(7rem, max-content) max-content / minmax(0, 1fr);
    gap: clamp(0.5rem, 5vh - 0.8rem, 1.5rem);
    align-content: safe center;
    height: 100%;
  }

  .panel {
    --emblem: clamp(3rem, 11vh, 5rem);

    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
    overflow-wrap: anywhere;

    > div {
      flex: 1 1 12rem;
    }
  }

  strong {
    font: 700 1.4rem var(--font-display);
  }

  button {
    min-width: 14rem;
    min-height: 2.8rem;
    font-size: 1.15rem;
  }

  @media (width < 760px), (height < 360px) {
    form {
      height: auto;
    }
  }
</style>
