<script lang="ts">
  import { SCOPES } from '../../../contract/commands';
  import { translate } from '../../../locales/translate';
  import Dialog from '../../ui/Dialog.svelte';
  import { shortcutsIn } from './shortcut-list';

  const { onclose }: { onclose: () => void } = $props();
  const isMac = navigator.userAgent.includes('Macintosh');
</script>

<Dialog title={translate('shortcuts.title')} {onclose}>
  <div class="shortcuts">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the list must scroll by keyboard) -->
    <table tabindex="0" aria-label={translate('shortcuts.title')}>
      {#each SCOPES as place (place)}
        <tbody>
          <tr>
            <th class="eyebrow" scope="rowgroup" colspan="2">{translate(`shortcuts.${place}`)}</th>
          </tr>
          {#each shortcutsIn(place, isMac) as { keys, action } (action)}
            <tr>
              <th scope="row">
                <span class="row">
                  {#each keys as key (key)}<kbd>{key}</kbd>{/each}
                </span>
              </th>
              <td>{action}</td>
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  </div>
</Dialog>

<style>
  table {
    outline-offset: -0.15rem;
  }

  tbody + tbody .eyebrow {
    padding-top: var(--space-4);
  }

  @media (width >= 1200px) and (height >= 600px) {
    :global(dialog.panel):has(.shortcuts) {
      width: 66rem;
    }

    .shortcuts {
      columns: 2;
      column-gap: var(--space-5);
    }

    tbody {
      break-inside: avoid;
    }
  }
</style>
