<!-- @component An invitation that waits for its friend. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { Reach } from '../../../contract/remote';
  import type { Rules } from '../../../core/rules/rules';
  import { say } from '../../../locales/say';
  import { api } from '../../app/api';
  import { copy } from '../../app/clipboard';
  import Alert from '../../ui/Alert.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import Card from './Card.svelte';
  import CodeBox from './CodeBox.svelte';
  import Lamp from './Lamp.svelte';

  interface Props {
    code: string;
    rules: Rules;
    reach: Reach;
    onwithdraw: () => unknown;
  }

  const { code, rules, reach, onwithdraw }: Props = $props();
  const notice = new Notice();

  $effect(() => api.on('joinFailed', (cause) => (cause ? notice.take(cause) : notice.clear())));
</script>

<Card>
  <h2>{say('invite.terms', { rules: rules.name, reach: say(`reach.${reach}`) })}</h2>
  <p>{say('invite.lead')}</p>
  <CodeBox {code} readonly />
  <div class="row">
    <button class="primary" onclick={() => copy(code, say('invite.copied'))}>
      <Copy />{say('invite.copy')}
    </button>
    <button onclick={onwithdraw}>{say('invite.withdraw')}</button>
  </div>
  <div>
    <Lamp presence="connecting">{say('invite.waiting')}</Lamp>
    <Alert {notice} />
  </div>
  <p class="soft">{say(`reach.${reach}-privacy`)}</p>
</Card>
