<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation, withoutMarks } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { announce } from '../../ui/announcer';
  import { Notice } from '../../ui/notice.svelte';
  import PlayerName from '../settings/PlayerName.svelte';
  import Card from './Card.svelte';
  import CodeBox from './CodeBox.svelte';
  import StatusLine from './StatusLine.svelte';

  const ANNOUNCE_AFTER_MS = 500;

  const notice = new Notice();
  let code = $state('');
  /** The code that is being tried. */
  let joining = $state<string | null>(null);

  $effect(() => api.on('joinFailed', ({ cause }) => joining !== null && notice.unwrap(cause)));
  $effect(() => () => void api.stopJoining());

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (joining === code) return;
    const { route } = navigation;
    const tried = (joining = code);
    notice.clear();
    // Delayed, so that only the error is announced if joining fails at once.
    const timer = setTimeout(() => announce(translate('join.looking')), ANNOUNCE_AFTER_MS);
    const view = notice.unwrap(await api.join({ code }));
    clearTimeout(timer);
    if (joining === tried) joining = null;
    if (view && navigation.route === route) navigation.showGame(withoutMarks(view));
  }
</script>

<Screen
  title={translate('friends.join')}
  back={{ label: translate('action.back'), go: () => navigation.go({ screen: 'friends' }) }}
  page
>
  <Card>
    <form {onsubmit} oninput={() => notice.clear()}>
      <p>{translate('join.lead')}</p>
      <CodeBox bind:code />
      <PlayerName />
      <div class="foot">
        <div>
          {#if joining !== null}<StatusLine presence="connecting">
              {translate('join.looking')}
            </StatusLine>{/if}
          <Alert {notice} />
        </div>
        <button class="primary" aria-disabled={joining === code}>{translate('join.action')}</button>
      </div>
      <p class="soft">{translate('join.privacy')}</p>
    </form>
  </Card>
</Screen>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }

  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 13.5rem);
    gap: var(--space-4);
    align-items: center;
    min-height: 3.5rem;
  }

  button {
    min-height: 2.8rem;
    font-size: 1.15rem;
  }
</style>
