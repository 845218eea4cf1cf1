<script lang="ts">
  import { untrack } from 'svelte';
  import type { Friend } from '../../../core/game/sides';
  import { isTooLong, tidyName } from '../../../core/rules/names';
  import { LIMITS } from '../../../core/rules/rules';
  import { editableName, storedName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import Alert from '../../ui/Alert.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import TextField from '../../ui/TextField.svelte';

  const { friend, onclose }: { friend: Friend; onclose: () => void } = $props();
  const id = $props.id();
  const notice = new Notice();
  let typed = $state(untrack(() => editableName('player', friend.name)));

  async function onsubmit(event: SubmitEvent & { currentTarget: HTMLElement }): Promise<void> {
    event.preventDefault();
    const dialog = event.currentTarget.closest('dialog');
    const name = storedName('player', tidyName(typed));
    if (name === '' || isTooLong(name))
      notice.showFailure(translate('friend.name-unfit', { most: LIMITS.nameLength }));
    else if (notice.unwrap(await api.renameFriend({ key: friend.key, name })) === null)
      dialog?.close();
  }
</script>

<Dialog title={translate('friend.rename')} {onclose}>
  <form {id} class="stack" {onsubmit} oninput={() => notice.clear()}>
    <TextField label={translate('friend.name')} bind:value={typed} />
    <p class="soft">{translate('friend.rename-lead')}</p>
    <Alert {notice} />
  </form>
  {#snippet actions(close)}
    <button onclick={close}>{translate('action.cancel')}</button>
    <button class="primary" form={id}>{translate('friend.rename')}</button>
  {/snippet}
</Dialog>
