<!-- @component Every way to play another person. It opens no socket until it is asked to. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import { online } from '../../app/online.svelte';
  import Screen from '../../app/Screen.svelte';
  import { saveFormDraft } from '../new-game/form';
  import { goOnline } from '../remote/connection.svelte';
  import InternetOffer from '../remote/InternetOffer.svelte';
  import ContactList from './ContactList.svelte';
  import WayScene from './WayScene.svelte';

  const id = $props.id();

  function twoPlayers(): void {
    saveFormDraft({ opponent: 'friend' });
    navigation.go({ screen: 'new-game' });
  }

  /** The second click of a double click would undo the first. */
  function toggleOnline({ detail }: MouseEvent): void {
    if (detail <= 1) void (online.isOn ? api.goOffline() : goOnline());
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
  {#snippet tools()}
    <button onclick={toggleOnline}>
      {translate(online.isOn ? 'online.leave' : 'online.go')}
    </button>
  {/snippet}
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
    <ContactList />
    {#if Object.values(online.status.friends).some(({ presence }) => presence === 'away')}
      <InternetOffer />
    {/if}
  </div>
</Screen>

<style>
  .stack {
    gap: var(--space-5);
    padding-top: max(0px, 22vh - 7rem);
  }

  .ways {
    display: grid;
    /* A card widens for a long word in its name. */
    grid-template-columns: repeat(5, minmax(min-content, 1fr));
    gap: var(--space-3);

    @media (width < 700px) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  .ways button {
    display: grid;
    grid-template-columns: minmax(min-content, 1fr);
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
      overflow-wrap: break-word;
    }

    span {
      font-weight: 400;
    }
  }

  .picture {
    display: flex;
    contain: inline-size;
    height: min(22rem, 62vh - 7rem);
    margin-bottom: var(--space-2);
  }

  /* With friends to list, the pictures give up their room. */
  .stack:has(:global(section)) {
    padding-top: 0;

    .picture {
      height: clamp(3rem, 50vh - 11rem, 14rem);
    }
  }
</style>
