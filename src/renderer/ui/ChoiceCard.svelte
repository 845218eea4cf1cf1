<!-- @component A radio button drawn as a card, with a picture and a description. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    group: string;
    name: string;
    description: string;
    checked: boolean;
    onchange: () => void;
    children: Snippet;
  }

  const { group, name, description, checked, onchange, children }: Props = $props();
  const id = $props.id();
</script>

<label class="panel">
  <span class="picture" aria-hidden="true">{@render children()}</span>
  <span>
    <strong id="{id}-name">{name}</strong>
    <span id="{id}-description" class="soft">{description}</span>
  </span>
  <input
    type="radio"
    name={group}
    aria-labelledby="{id}-name"
    aria-describedby="{id}-description"
    {checked}
    {onchange}
  />
</label>

<style>
  label {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-3);

    &:hover {
      border-color: var(--brass);
    }

    &:has(:checked) {
      background: linear-gradient(var(--brass-wash) 0 0), var(--panel);
    }
  }

  strong {
    display: block;
    font-family: var(--font-display);
    font-weight: 700;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .soft {
    display: block;
    font-size: 0.9rem;
    line-height: 1.25;
  }

  .picture {
    display: grid;
  }

  @media (height < 600px) {
    label {
      padding-block: var(--space-1);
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
      border: 0.15rem solid var(--brass);

      @media (forced-colors: active) {
        border: 0.3rem solid Highlight;
      }
    }
  }
</style>
