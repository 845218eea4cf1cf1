<script lang="ts">
  import type { Invitation } from '../../contract/guest';
  import type { Result } from '../../core/result';
  import { DEFAULT_NAMES, distinctName, isTooLong, tidyName } from '../../core/rules/names';
  import { editableName, personName, storedName, translate } from '../../locales/translate';
  import { describeRules } from '../features/new-game/rule-sets';
  import Alert from '../ui/Alert.svelte';
  import { Notice } from '../ui/notice.svelte';
  import TextField from '../ui/TextField.svelte';
  import { stored } from './stored.svelte';

  interface Props {
    invitation: Invitation;
    onjoin: (name: string) => Promise<Result<null>>;
  }

  const { invitation, onjoin }: Props = $props();
  const { host, guest, rules } = $derived(invitation);
  const notice = new Notice();
  let typed = $state(editableName('player', stored.current.name));
  let joining = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = guest ?? storedName('player', tidyName(typed) || DEFAULT_NAMES.friend);
    if (isTooLong(name)) notice.show(translate('phone.name-too-long'));
    else if (!joining) await join(name);
  }

  async function join(name: string): Promise<void> {
    joining = true;
    notice.unwrap(await onjoin(name));
    joining = false;
  }
</script>

<form {onsubmit}>
  <div>
    <h2>
      {translate('game-title.against', {
        kind: 'game',
        day: '',
        rules: distinctName(rules),
        opponent: personName(host),
      })}
    </h2>
    <p class="soft">{describeRules(rules)}</p>
  </div>
  {#if guest === null}
    <TextField label={translate('phone.your-name')} bind:value={typed} />
  {:else}
    <p>{translate('phone.your-seat', { name: personName(guest) })}</p>
  {/if}
  <button class="primary" aria-disabled={joining}>{translate('join.action')}</button>
  <Alert {notice} />
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);

    :global(input[type='text']) {
      height: 3rem;
    }
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: 1.4rem;
  }

  .soft {
    font-size: 1rem;
  }
</style>
