<!-- @component The friends whom the player has met, and the invitations that nobody has used yet. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { dateAndTime } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { copyInvitation, termsText, withdraw } from '../remote/invitation-actions';
  import { LiveContacts } from './contacts.svelte';
  import FriendCard from './FriendCard.svelte';

  /** `empty` is shown if there is nothing to list. */
  const { empty }: { empty?: string } = $props();
  const id = $props.id();
  const contacts = new LiveContacts();
</script>

{#if contacts.current}
  {const { friends, invitations } = $derived(contacts.current)}
  {#if friends.length > 0}
    <section>
      <h2 class="eyebrow">{translate('friends.known')}</h2>
      <ul>
        {#each friends as friend (friend.key)}<li><FriendCard {friend} /></li>{/each}
      </ul>
    </section>
  {:else if empty && invitations.length === 0}
    <p class="soft">{empty}</p>
  {/if}
  {#if invitations.length > 0}
    <section>
      <h2 class="eyebrow">{translate('invite.open')}</h2>
      <ul>
        {#each invitations as invitation (invitation.game)}
          {const about = $derived(`${id}-${invitation.game}`)}
          <li class="panel invitation">
            <div id={about}>
              <strong>{invitation.code}</strong>
              <p class="soft">{termsText(invitation)}</p>
              <p class="soft">
                {translate('invite.until', { time: dateAndTime(invitation.expiresAt) })}
              </p>
            </div>
            <div class="row">
              <button aria-describedby={about} onclick={() => copyInvitation(invitation)}>
                <Copy />{translate('invite.copy')}
              </button>
              <button
                class="danger"
                aria-describedby={about}
                onclick={() => withdraw(invitation).then(() => contacts.refresh())}
              >
                {translate('invite.withdraw')}
              </button>
            </div>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(27rem, 100%), 1fr));
    gap: var(--space-3);
    margin-top: var(--space-2);
    overflow-wrap: anywhere;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .invitation {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
    justify-content: space-between;
    padding-block: var(--space-2);
    border-style: dashed;
    line-height: 1.25;
  }
</style>
