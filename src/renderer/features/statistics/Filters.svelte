<script lang="ts">
  import { LEVELS } from '../../../core/game/sides';
  import { levelName } from '../../../locales/say';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { query } from './statistics-query.svelte';

  const { ruleNames }: { ruleNames: readonly string[] } = $props();
  const { filter } = query;
</script>

<form aria-label="Filters" onchange={() => (query.page = 0)}>
  <Select
    label="Rules"
    options={[[null, 'All rules'], ...ruleNames.map((name) => [name, name] as const)]}
    bind:value={filter.rules}
  />
  <Select
    label="Opponent"
    options={[
      [null, 'All opponents'],
      ...LEVELS.map((level) => [level, levelName(level)] as const),
      ['friend', 'Two players'],
    ] as const}
    bind:value={filter.opponent}
  />
  <Select
    label="Period"
    options={[
      [null, 'All time'],
      [1, 'Today'],
      [7, 'Last 7 days'],
      [30, 'Last 30 days'],
      [365, 'Last 365 days'],
    ] as const}
    bind:value={filter.days}
  />
  <div class="assisted">
    <Switch
      label="Include assisted games"
      checked={filter.includeAssisted}
      onchange={(include) => (filter.includeAssisted = include)}
    />
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-4);
    align-items: end;
  }

  .assisted {
    display: grid;
    height: 2.4rem;
  }
</style>
