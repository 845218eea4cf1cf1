<!-- @component Whether the guest's phone is connected, and whether they want a rematch. -->
<script lang="ts">
  import { GUEST } from '../../../core/game/sides';
  import type { View } from '../../../core/game/view';
  import { translate } from '../../../locales/translate';
  import { playerName } from '../../app/display-names';
  import { announce } from '../../ui/announcer';
  import StatusLine from '../remote/StatusLine.svelte';
  import { hosting } from './hosting.svelte';

  const { view }: { view: View } = $props();
  const { status, notice } = $derived(hosting);
  const presence = $derived(!status ? 'trouble' : status.link ? 'away' : status.presence);
  const news = $derived.by(() => {
    const name = playerName(view.players[GUEST]);
    if (!status) return notice.current?.text ?? '';
    if (status.wantsRematch) return translate('presence.rematch', { name });
    if (presence === 'here') return translate('presence.here', { name });
    if (presence === 'connecting') return translate('presence.connecting', { name });
    const lost = status.networks.every(({ address }) => address !== status.address);
    return translate(lost ? 'phone.left-network' : 'phone.away');
  });

  let announced: string | undefined;
  $effect(() => {
    if (announced !== undefined && news !== announced) announce(news);
    announced = news;
  });
</script>

<StatusLine {presence}>{news}</StatusLine>
