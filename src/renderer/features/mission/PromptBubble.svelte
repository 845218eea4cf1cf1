<!-- @component The guide's words, in a bubble that points at the enemy's sea. -->
<script lang="ts">
  import type { Prompt } from '../../../core/voyage/prompts';
  import { translate } from '../../../locales/translate';

  const { prompt }: { prompt: Prompt } = $props();
</script>

{#key prompt.kind}<p>{translate(`prompt.${prompt.kind}`)}</p>{/key}

<style>
  p {
    position: relative;
    align-content: center;
    min-height: calc(4lh + 2 * var(--space-2));
    margin-bottom: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: calc(2 * var(--radius));
    background: var(--heat-5);
    color: var(--on-heat);
    font-size: clamp(1rem, 2.9vh, 1.4rem);
    font-weight: 600;
    animation: speak var(--phase-glide) var(--ease-out);

    /* In other layouts the sea is not to its right. */
    @container battle (aspect-ratio >= 1) and (width >= 53rem) and (height >= 23rem) {
      &::after {
        content: '';
        position: absolute;
        inset: calc(50% - 0.7rem) auto auto 100%;
        width: 0.9rem;
        height: 1.4rem;
        background: inherit;
        clip-path: polygon(0 0, 100% 50%, 0 100%);
      }
    }
  }

  @keyframes speak {
    from {
      opacity: 0;
      transform: scale(0.9);
    }
  }
</style>
