<!-- @component The player's name, stored as it is typed. Invalid text leaves the old name in place. -->
<script lang="ts">
  import { LIMITS } from '../../../core/rules/rules';
  import { editableName, personName, translate, storedName } from '../../../locales/translate';
  import { settings } from '../../app/settings.svelte';
  import { announce } from '../../ui/announcer';
  import { isTooLong, tidyName } from '../../../core/rules/names';

  const id = $props.id();
  const before = settings.current.playerName;
  let typed = $state<string>();
  const error = $derived(typed === undefined ? undefined : errorFor(tidyName(typed)));

  function errorFor(name: string): string | undefined {
    if (name === '') return translate('settings.name-blank', { name: personName(before) });
    if (isTooLong(name)) return translate('settings.name-too-long', { name: personName(before) });
    return undefined;
  }

  async function save(text: string): Promise<void> {
    typed = text;
    const name = tidyName(text);
    if (error) announce(error);
    const playerName = error ? before : storedName('player', name);
    if (!(await settings.change({ playerName })))
      typed = editableName('player', settings.current.playerName);
  }
</script>

<div>
  <label for={id}>{translate('settings.player-name')}</label>
  <input
    bind:value={() => typed ?? editableName('player', before), save}
    {id}
    type="text"
    maxlength={LIMITS.nameLength}
    aria-invalid={error !== undefined}
    aria-describedby={error && `${id}-error`}
  />
  {#if error}<p id="{id}-error">{error}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr minmax(0, 13.5rem);
    gap: var(--space-1) var(--space-4);
    align-items: center;
  }

  p {
    grid-column: 1 / -1;
    color: var(--bad);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
