<!-- @component The box that holds an invitation, to be read or to be filled. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { focused } from '../../ui/focus';
  import { latinInput } from '../../ui/latin-keys';

  let { code = $bindable(), readonly = false }: { code: string; readonly?: boolean } = $props();
</script>

<label>
  <span class="eyebrow">{translate('invite.code')}</span>
  <input
    type="text"
    autocomplete="off"
    maxlength="10000"
    {readonly}
    bind:value={code}
    onfocus={({ currentTarget }) => currentTarget.select()}
    {@attach focused}
    {@attach latinInput()}
  />
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  input[type='text'] {
    height: 2.2em;
    font-size: clamp(0.9rem, 3vw, 1.6rem);
    font-weight: 600;
    letter-spacing: 0.08em;
    text-align: center;
  }
</style>
