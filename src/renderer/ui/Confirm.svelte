<!-- @component Asks before an action, which looks destructive unless it is `harmless`. -->
<script lang="ts">
  import { translate } from '../../locales/translate';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** Each line is a paragraph. */
    consequence: string;
    action: string;
    harmless?: boolean;
    onconfirm: () => unknown;
    onclose: () => void;
  }

  const { title, consequence, action, harmless = false, onconfirm, onclose }: Props = $props();
  const id = $props.id();

  function confirm(close: () => void): void {
    close();
    onconfirm();
  }
</script>

<Dialog {title} describedBy={id} {onclose}>
  <div {id} class="stack">
    {#each consequence.split('\n') as paragraph, index (index)}<p>{paragraph}</p>{/each}
  </div>
  {#snippet actions(close)}
    <button onclick={close}>{translate('action.cancel')}</button>
    <button class={harmless ? 'primary' : 'danger'} onclick={() => confirm(close)}>{action}</button>
  {/snippet}
</Dialog>
