<!-- @component An invitation that no friend has used yet. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { ConnectionMode } from '../../../contract/remote';
  import type { Rules } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { copy } from '../../app/clipboard';
  import Alert from '../../ui/Alert.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import Card from './Card.svelte';
  import CodeBox from './CodeBox.svelte';
  import StatusLine from './StatusLine.svelte';

  interface Props {
    code: string;
    rules: Rules;
    reach: ConnectionMode;
    onwithdraw: () => unknown;
  }

  const { code, rules, reach, onwithdraw }: Props = $props();
  const notice = new Notice();

  $effect(() => api.on('joinFailed', (cause) => (cause ? notice.unwrap(cause) : notice.clear())));
</script>

<Card>
  <h2>{translate('invite.terms', { rules: rules.name, reach: translate(`reach.${reach}`) })}</h2>
  <p>{translate('invite.lead')}</p>
  <CodeBox {code} readonly />
  <div class="row">
    <button class="primary" onclick={() => copy(code, translate('invite.copied'))}>
      <Copy />{translate('invite.copy')}
    </button>
    <button class="danger" onclick={onwithdraw}>{translate('invite.withdraw')}</button>
  </div>
  <div>
    <StatusLine presence="connecting">{translate('invite.waiting')}</StatusLine>
    <Alert {notice} />
  </div>
  <p class="soft">{translate(`reach.${reach}-privacy`)}</p>
</Card>
