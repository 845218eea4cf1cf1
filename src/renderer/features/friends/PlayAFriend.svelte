<!-- @component Every way to play another person. It opens no socket, and loads no code that does. -->
<script lang="ts">
  import LogIn from '@lucide/svelte/icons/log-in';
  import Send from '@lucide/svelte/icons/send';
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import { personName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { saveFormDraft } from '../new-game/form';
  import { rematch } from '../new-game/start-game';

  const id = $props.id();

  function twoPlayers(): void {
    saveFormDraft({ opponent: 'friend' });
    navigation.go({ screen: 'new-game' });
  }

  const WAYS = [
    { way: 'invite', Icon: Send, go: () => navigation.go({ screen: 'invite' }) },
    { way: 'join', Icon: LogIn, go: () => navigation.go({ screen: 'join' }) },
    { way: 'here', Icon: Users, go: twoPlayers },
    { way: 'code', Icon: Swords, go: () => (navigation.dialog = 'code') },
  ] as const;
</script>

<Screen title={translate('menu.friends')} page>
  <div class="stack">
    <div class="ways">
      {#each WAYS as { way, Icon, go } (way)}
        <button
          class="panel"
          aria-labelledby="{id}-{way}"
          aria-describedby="{id}-{way}-about"
          onclick={go}
        >
          <Icon />
          <strong id="{id}-{way}">{translate(`friends.${way}`)}</strong>
          <span id="{id}-{way}-about" class="soft">{translate(`friends.${way}-summary`)}</span>
        </button>
      {/each}
    </div>
    {#await api.knownFriends().then((friends) => toast.unwrap(friends) ?? []) then friends}
      {#if friends.length > 0}
        <section>
          <h2 class="eyebrow">{translate('friends.known')}</h2>
          <ul>
            {#each friends as { name, game, finished, wins, losses, unverified } (game)}
              <li class="panel">
                <div id="{id}-{game}">
                  <strong>{personName(name)}</strong>
                  <p class="soft">{translate('friends.record', { wins, losses })}</p>
                  {#if unverified}<p class="soft">
                      {translate('head-to-head.unverified', { games: unverified })}
                    </p>{/if}
                </div>
                <button
                  aria-describedby="{id}-{game}"
                  onclick={() => (finished ? rematch(game) : navigation.openGame(game))}
                >
                  {translate(finished ? 'ending.play-again' : 'action.continue')}
                </button>
              </li>
            {/each}
          </ul>
        </section>
      {/if}
    {/await}
  </div>
</Screen>

<style>
  .stack {
    gap: var(--space-5);
    padding-top: max(0px, 50vh - 19rem);
  }

  .ways,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .ways button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-4);
    align-content: start;
    padding: clamp(0.75rem, 3.5vh, 2rem) var(--space-5);
    text-align: start;
    white-space: normal;

    &:hover {
      background: linear-gradient(var(--brass-wash) 0 0), var(--panel);
    }

    > :global(svg) {
      grid-row: span 2;
      font-size: 2.2rem;
      stroke-width: 1.4;
    }

    strong {
      font: 700 1.35rem var(--font-display);
    }

    span {
      font-weight: 400;
    }
  }

  ul {
    margin-top: var(--space-2);
    padding: 0;
  }

  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    padding-block: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
