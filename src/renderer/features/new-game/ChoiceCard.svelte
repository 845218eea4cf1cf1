<!-- @component A radio button drawn as a card: a picture on water, a name and a note.
  `--picture` is the picture's `flex`, and `--name-size` the name's font size. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    group: string;
    name: string;
    /** Always spoken, and shown on the card if it is `described` and the window is tall enough. */
    description: string;
    described?: boolean;
    note?: string;
    /** Words for a mark that the picture shows. */
    mark?: string;
    checked: boolean;
    onchange: () => void;
    /** Fills the picture, which is a size container. */
    children: Snippet;
  }

  const { group, name, description, described, note, mark, checked, onchange, children }: Props =
    $props();
  const id = $props.id();
</script>

<label class="panel">
  <span class="picture" aria-hidden="true">{@render children()}</span>
  <strong id="{id}-name">{name}</strong>
  <span id="{id}-description" class="description soft" hidden={!described}>{description}</span>
  <span id="{id}-note" class="note">{note}</span>
  <span id="{id}-mark" hidden>{mark}</span>
  <input
    type="radio"
    name={group}
    aria-labelledby="{id}-name"
    aria-describedby="{id}-description {id}-note {id}-mark"
    {checked}
    {onchange}
  />
</label>

<style>
  label {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 0 0 var(--space-2);
    line-height: 1.2;
    text-align: center;

    &:hover {
      border-color: var(--brass);
    }

    &:has(:checked) {
      background: var(--brass-face);
      color: var(--on-brass);

      .soft,
      .note {
        color: inherit;
      }
    }

    > :not(.picture, input) {
      padding-inline: var(--space-2);
    }
  }

  .picture {
    position: relative;
    container-type: size;
    flex: var(--picture);
    margin-bottom: var(--space-2);
    overflow: hidden;
    border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0;
    background: linear-gradient(var(--water), var(--water-deep));
  }

  strong {
    margin-block: auto;
    font: 700 var(--name-size) / 1.25 var(--font-display);
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  span {
    font-size: 0.9rem;
  }

  /* Room for the usual three lines, so that the names stand level. */
  .description {
    min-height: 3lh;
    margin-block: var(--space-1);
  }

  /* A note that arrives late moves nothing. */
  .note {
    min-height: 1lh;
    color: var(--brass);
    font-weight: 600;
  }

  @media (height < 680px) {
    label {
      padding-bottom: var(--space-1);

      > :not(.picture, input) {
        padding-inline: var(--space-1);
      }
    }

    .picture {
      margin-bottom: var(--space-1);
    }

    .description {
      display: none;
    }
  }

  input {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    border-radius: inherit;
    appearance: none;
    cursor: pointer;

    &:checked {
      border: 0.2rem solid var(--brass-face-deep);

      @media (forced-colors: active) {
        border: 0.3rem solid Highlight;
      }
    }
  }
</style>
