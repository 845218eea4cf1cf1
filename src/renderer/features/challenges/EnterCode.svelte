<script lang="ts">
  import type { ChallengeTerms } from '../../../contract/challenges';
  import { distinctName } from '../../../core/rules/names';
  import { sentences, spaceAfter } from '../../../locales/format';
  import { levelName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import Alert from '../../ui/Alert.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { latinInput } from '../../ui/latin-keys';
  import { Notice } from '../../ui/notice.svelte';
  import { describeRules } from '../new-game/rule-sets';
  import { startChallenge } from '../new-game/start-game';
  import { senderText } from './score-text';

  const { onclose }: { onclose: () => void } = $props();
  const id = $props.id();
  const notice = new Notice();
  let code = $state('');
  let terms = $state.raw<ChallengeTerms>();

  async function preview(): Promise<void> {
    notice.clear();
    const result = await api.readCode({ code });
    terms = result.ok ? result.value : undefined;
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const request = { code };
    const accepted = notice.unwrap(await api.readCode(request));
    if (accepted?.unfinished) await navigation.openGame(accepted.unfinished);
    else if (accepted)
      startChallenge(accepted.rules, (layout) => api.startCode({ ...request, layout }));
  }
</script>

<Dialog title={translate('code.title')} {onclose}>
  <p>
    {translate('code.lead')}
  </p>
  <form {id} {onsubmit}>
    <label class="eyebrow" for="{id}-code">{translate('code.label')}</label>
    <input
      id="{id}-code"
      type="text"
      autocomplete="off"
      maxlength="10000"
      bind:value={code}
      oninput={preview}
      {@attach latinInput()}
    />
    <p role="status">
      {#if terms}
        {#if terms.sender}<strong class="sender">
            {senderText(terms.rules, terms.sender)}
          </strong>{/if}
        {const lead = $derived(
          translate('code.terms', {
            rules: distinctName(terms.rules),
            opponent: levelName(terms.level),
          }),
        )}
        {const note = $derived(
          terms.unfinished ? translate('code.under-way') : terms.known && translate('code.known'),
        )}
        <strong>{lead}</strong>{spaceAfter(lead)}{sentences(describeRules(terms.rules), note)}
      {/if}
    </p>
    <Alert {notice} />
  </form>
  {#snippet actions(close)}
    <button onclick={close}>{translate('action.cancel')}</button>
    <button class="primary" form={id}>
      {terms?.unfinished ? translate('action.continue') : translate('action.place-fleet')}
    </button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: var(--space-2);
    align-content: start;
    min-height: 7.5rem;
  }

  .sender {
    display: block;
    color: var(--brass);
    font: 700 1.2rem / 1.3 var(--font-display);
    overflow-wrap: anywhere;
  }

  input {
    letter-spacing: 0.08em;
  }
</style>
