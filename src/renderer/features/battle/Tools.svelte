<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Flag from '@lucide/svelte/icons/flag';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Settings from '@lucide/svelte/icons/settings';
  import Share from '@lucide/svelte/icons/share-2';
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

  const copyBoards = (): Promise<boolean> => copy(asText(), 'Boards copied as text.');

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
    title="Show the odds. The game is then marked as assisted."
    aria-pressed={battle.hint !== null}
    onclick={() => battle.toggleHint()}
  >
    <Lightbulb />Hint
  </button>
  <button class="quiet" onclick={() => (resigning = true)}><Flag />Resign</button>
{:else if view.daily}
  <button class="quiet" onclick={() => copyDailyResult(view.id)}><Share />Copy result</button>
{:else if view.rules.reveal && !isTwoPlayer(view)}
  <button class="quiet" onclick={() => copyChallengeCode(view.id)}><Share />Copy challenge</button>
{/if}
<IconButton label="Copy boards as text" icon={Copy} onclick={copyBoards} />
<IconButton
  label="Keyboard shortcuts"
  icon={Keyboard}
  onclick={() => (navigation.dialog = 'shortcuts')}
/>
<IconButton label="Settings" icon={Settings} onclick={() => (navigation.dialog = 'settings')} />

{#if resigning && !battle.animator.revealing}
  <Confirm
    title="Resign this game?"
    consequence="It will count as a loss. To stop for now, choose Menu instead: the game is saved."
    action="Resign"
    onconfirm={() => battle.resign()}
    onclose={() => (resigning = false)}
  />
{/if}
