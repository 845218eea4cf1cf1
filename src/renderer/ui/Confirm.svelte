<script lang="ts">
  import { translate } from '../../locales/translate';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    consequence: string;
    action: string;
    onconfirm: () => unknown;
    onclose: () => void;
  }

  const { title, consequence, action, onconfirm, onclose }: Props = $props();
  const id = $props.id();

  function confirm(close: () => void): void {
    close();
    onconfirm();
  }
</script>

<Dialog {title} describedBy={id} {onclose}>
  <p {id}>{consequence}</p>
  {#snippet actions(close)}
    <button onclick={close}>{translate('action.cancel')}</button>
    <button class="primary" onclick={() => confirm(close)}>{action}</button>
  {/snippet}
</Dialog>
