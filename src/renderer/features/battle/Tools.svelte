<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Flag from '@lucide/svelte/icons/flag';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Settings from '@lucide/svelte/icons/settings';
  import Share from '@lucide/svelte/icons/share-2';
  import { say } from '../../../locales/say';
  import { api } from '../../app/api';
  import { copy } from '../../app/clipboard';
  import { isTwoPlayer } from '../../app/names';
  import { navigation } from '../../app/navigation.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { copyChallengeCode, copyDailyResult } from '../challenges/share';
  import type { Battle } from './battle.svelte';

  const { battle, asText }: { battle: Battle; asText: () => string } = $props();
  const { view } = $derived(battle);
  let resigning = $state(false);

  const copyBoards = (): Promise<boolean> => copy(asText(), say('battle.boards-copied'));

  $effect(() =>
    api.on('command', (command) => {
      if (command === 'copy-boards') void copyBoards();
      if (command === 'hint') void battle.toggleHint();
    }),
  );
</script>

{#if !battle.animator.revealing}
  <button
    class="quiet"
    title={say('battle.hint-title')}
    aria-pressed={battle.hint !== null}
    onclick={() => battle.toggleHint()}
  >
    <Lightbulb />{say('battle.hint')}
  </button>
  <button class="quiet" onclick={() => (resigning = true)}><Flag />{say('battle.resign')}</button>
{:else if view.daily}
  <button class="quiet" onclick={() => copyDailyResult(view.id)}>
    <Share />{say('battle.copy-result')}
  </button>
{:else if view.rules.reveal && !isTwoPlayer(view)}
  <button class="quiet" onclick={() => copyChallengeCode(view.id)}>
    <Share />{say('battle.copy-challenge')}
  </button>
{/if}
<IconButton label={say('battle.copy-boards')} icon={Copy} onclick={copyBoards} />
<IconButton
  label={say('battle.shortcuts')}
  icon={Keyboard}
  onclick={() => (navigation.dialog = 'shortcuts')}
/>
<IconButton
  label={say('battle.settings')}
  icon={Settings}
  onclick={() => (navigation.dialog = 'settings')}
/>

{#if resigning && !battle.animator.revealing}
  <Confirm
    title={say('battle.resign-question')}
    consequence={say('battle.resign-consequence')}
    action={say('battle.resign')}
    onconfirm={() => battle.resign()}
    onclose={() => (resigning = false)}
  />
{/if}
