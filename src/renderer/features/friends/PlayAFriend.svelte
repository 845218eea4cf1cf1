<!-- @component Every way to play another person. It opens no socket, and loads no code that does. -->
<script lang="ts">
  import { personName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { toast } from '../../ui/notice.svelte';
  import { saveFormDraft } from '../new-game/form';
  import { rematch } from '../new-game/start-game';
  import WayScene from './WayScene.svelte';

  const id = $props.id();

  function twoPlayers(): void {
    saveFormDraft({ opponent: 'friend' });
    navigation.go({ screen: 'new-game' });
  }

  const WAYS = [
    { way: 'invite', go: () => navigation.go({ screen: 'invite' }) },
    { way: 'join', go: () => navigation.go({ screen: 'join' }) },
    { way: 'phone', go: () => navigation.go({ screen: 'phone' }) },
    { way: 'here', go: twoPlayers },
    { way: 'code', go: () => (navigation.dialog = 'code') },
  ] as const;
</script>

<Screen title={translate('menu.friends')} page>
  <div class="stack">
    <div class="ways">
      {#each WAYS as { way, go } (way)}
        <button
          class="panel"
          aria-labelledby="{id}-{way}"
          aria-describedby="{id}-{way}-about"
          onclick={go}
        >
          <span class="picture"><WayScene {way} /></span>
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
    padding-top: max(0px, 22vh - 7rem);
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--space-3);

    @media (width < 700px) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  .ways button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    align-content: start;
    padding: 0 0 var(--space-4);
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: normal;

    &:hover {
      background: linear-gradient(var(--brass-wash) 0 0), var(--panel);
    }

    > :not(.picture) {
      padding-inline: var(--space-3);
    }

    strong {
      font: 700 min(1.5rem, 0.6rem + 1.1vw) / 1.25 var(--font-display);
    }

    span {
      font-weight: 400;
    }
  }

  .picture {
    display: flex;
    height: min(22rem, 62vh - 7rem);
    margin-bottom: var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-3);
    margin-top: var(--space-2);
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
