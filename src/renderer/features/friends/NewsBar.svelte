<!-- @component The latest thing that a friend has done. It stands in for the screen's title until it is dealt with. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Events } from '../../../contract/operations';
  import type { News } from '../../../contract/remote';
  import type { Friend } from '../../../core/game/sides';
  import { newsText } from '../../../locales/news-text';
  import { personName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import { online } from '../../app/online.svelte';
  import { playSound } from '../../app/sound';
  import { announce } from '../../ui/announcer';
  import IconButton from '../../ui/IconButton.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { showOffered } from '../remote/connection.svelte';
  import PhraseDialog from '../remote/PhraseDialog.svelte';

  const news = $derived(toast.current ? undefined : online.status.news[0]);
  let replyTo = $state.raw<Friend>();
  let height = $state(0);

  const hasGame = ({ kind }: News): boolean => !['offer', 'phrase', 'declined'].includes(kind);

  function onarrived({ news, onScreen, behind }: Events['newsArrived']): void {
    if (behind || !onScreen) playSound('hail');
    if (!onScreen) {
      toast.clear();
      announce(newsText(news));
    } else if (!hasGame(news)) {
      if (news.kind === 'declined') navigation.go({ screen: 'friends' });
      // Behind other windows it stays in the inbox, and is shown from there.
      if (news.kind === 'phrase' || !behind) toast.show(newsText(news));
    }
  }

  $effect(() => api.on('newsArrived', onarrived));
  $effect(() =>
    api.on('newsChosen', (news) => {
      if (hasGame(news)) void navigation.openGame(news.id);
    }),
  );
  $effect(() => {
    document.body.style.setProperty('--news-height', `${news ? height : 0}px`);
    return () => document.body.style.removeProperty('--news-height');
  });
</script>

{#if news}
  {const { id, kind, friend } = $derived(news)}
  <aside class="panel news" aria-label={translate('news.title')} bind:offsetHeight={height}>
    <p>{newsText(news)}</p>
    {#if kind === 'offer'}
      <button class="primary" onclick={() => showOffered(api.acceptOffer({ id }))}>
        {translate('offer.accept')}
      </button>
      <button onclick={() => api.declineOffer({ id })}>{translate('offer.decline')}</button>
    {:else if kind === 'phrase'}
      <button onclick={() => (replyTo = friend)}>{translate('news.reply')}</button>
    {:else if hasGame(news)}
      <button class="primary" onclick={() => navigation.openGame(id)}>
        {translate('news.open')}
      </button>
    {/if}
    <IconButton
      label={translate('toast.dismiss')}
      icon={X}
      onclick={() => api.dismissNews({ id })}
    />
  </aside>
{/if}

{#if replyTo}
  <PhraseDialog
    name={personName(replyTo.name)}
    key={replyTo.key}
    onclose={() => (replyTo = undefined)}
  />
{/if}

<style>
  .news {
    position: fixed;
    inset: 0.15rem anchor(--after-toast left, 0%) auto anchor(--before-toast right, 0%);
    z-index: 9;
    display: flex;
    gap: var(--space-1);
    align-items: center;
    width: fit-content;
    margin-inline: auto;
    padding: 0 0 0 var(--space-3);
    border-color: var(--good);
    background: var(--panel-raised);
    box-shadow: 0 0.2rem 1rem var(--shadow);
    overflow-wrap: anywhere;
    animation: drop var(--phase-glide) var(--ease-out);
  }

  p {
    flex: 1;
    padding: 0.1rem var(--space-2) 0.1rem 0;
    font-weight: 600;
    line-height: 1.1;
  }

  button {
    flex: none;
    min-height: 1.9rem;
    padding-inline: var(--space-3);
  }

  :global(body:has(> .news) .screen > header) {
    min-height: calc(var(--news-height) + 0.35rem);
  }

  :global(body:has(> .news) .screen > header > h1) {
    opacity: 0;
  }

  /* Zoomed in, the header has no free space, so the screen gives up a strip. */
  @media (width < 760px) {
    .news {
      inset: 0 0 auto;
      width: auto;
    }

    :global(body:has(> .news)) {
      padding-top: var(--news-height);
    }

    :global(body:has(> .news) > .lamp) {
      top: calc(var(--news-height) + var(--space-1));
    }

    :global(body:has(> .news) .screen > header) {
      min-height: 0;
    }
  }

  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-100%);
    }
  }
</style>
