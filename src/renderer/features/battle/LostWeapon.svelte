<!-- @component The sign of a weapon that has gone down with its ship. -->
<script lang="ts">
  import type { WeaponName } from '../../../core/rules/weapons';
  import WeaponIcon from '../../art/WeaponIcon.svelte';

  const { weapon }: { weapon: WeaponName } = $props();
</script>

<span><WeaponIcon {weapon} /></span>

<style>
  span {
    position: relative;
    display: grid;
    flex: none;
    padding: 0.18em;
    border: 0.09em solid;
    border-radius: 50%;

    &::after {
      content: '';
      position: absolute;
      inset: 50% 0 auto;
      border-top: 0.11em solid;
      translate: 0 -50%;
      rotate: 45deg;
    }
  }
</style>
