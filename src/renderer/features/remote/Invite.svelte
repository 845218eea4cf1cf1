<script lang="ts" module>
  import type { ConnectionMode, IssuedInvitation } from '../../../contract/remote';

  let reach = $state<ConnectionMode>('anywhere');
</script>

<script lang="ts">
  import { CONNECTION_MODES } from '../../../contract/remote';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { ruleSetNamed, ruleSetsWith } from '../new-game/rule-sets';
  import RulesChoice from '../new-game/RulesChoice.svelte';
  import PlayerName from '../settings/PlayerName.svelte';
  import Invitation from './Invitation.svelte';

  const options = ruleSetsWith(settings.current.houseRules);
  const notice = new Notice();
  let rulesName = $state(settings.current.lastGame.rules);
  let creating = $state(false);
  let invitation = $state.raw<IssuedInvitation>();
  const chosen = $derived(ruleSetNamed(options, rulesName));

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (creating) return;
    creating = true;
    notice.clear();
    const { rules } = chosen;
    invitation = notice.unwrap(await api.invite({ rules, reach }));
    creating = false;
    if (invitation)
      await settings.change({ lastGame: { ...settings.current.lastGame, rules: rules.name } });
  }
</script>

<Screen
  title={translate('friends.invite')}
  back={{ label: translate('action.back'), go: () => navigation.go({ screen: 'friends' }) }}
  page
>
  {#if invitation}
    <Invitation {invitation} onwithdrawn={() => (invitation = undefined)} />
  {:else}
    <form {onsubmit}>
      <RulesChoice
        {options}
        {chosen}
        onchange={({ name }) => (rulesName = name)}
        onedit={(preset) =>
          navigation.go({ screen: 'house-rules', preset, from: navigation.route })}
      />
      <div class="terms panel">
        <SegmentedControl
          legend={translate('invite.reach')}
          options={CONNECTION_MODES.map((it) => [it, translate(`reach.${it}`)] as const)}
          value={reach}
          onchange={(it) => (reach = it)}
        />
        <PlayerName />
        <p class="soft">{translate(`reach.${reach}-privacy`)}</p>
      </div>
      <div class="foot">
        <Alert {notice} />
        <button class="primary" aria-disabled={creating}>
          {translate(creating ? 'invite.creating' : 'invite.create')}
        </button>
      </div>
    </form>
  {/if}
</Screen>

<style>
  form {
    display: grid;
    grid-template: minmax(7rem, max-content) max-content max-content / minmax(0, 1fr);
    gap: clamp(0.4rem, 4vh - 0.8rem, 1rem);
    align-content: safe center;
    height: 100%;
  }

  .terms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: var(--space-2) var(--space-6);
    align-items: center;
    padding-block: clamp(0.4rem, 4vh - 0.8rem, 1rem);

    p {
      grid-column: 1 / -1;
      line-height: 1.25;
    }
  }

  .foot {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  button {
    flex: none;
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
