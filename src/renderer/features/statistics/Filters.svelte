<script lang="ts">
  import { LEVELS } from '../../../core/game/sides';
  import { alphabetically } from '../../../locales/format';
  import { levelName, rulesName, translate } from '../../../locales/translate';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { query } from './statistics-query.svelte';

  const { ruleNames }: { ruleNames: readonly string[] } = $props();
  const { filter } = query;
</script>

<form aria-label={translate('filters.title')} onchange={() => (query.page = 0)}>
  <Select
    label={translate('statistics.rules')}
    options={[
      [null, translate('filters.all-rules')],
      ...ruleNames
        .map((name) => [name, rulesName(name)] as const)
        .sort(([, a], [, b]) => alphabetically(a, b)),
    ]}
    bind:value={filter.rules}
  />
  <Select
    label={translate('statistics.opponent')}
    options={[
      [null, translate('filters.all-opponents')],
      ...LEVELS.map((level) => [level, levelName(level)] as const),
      ['friend', translate('filters.friends')],
    ] as const}
    bind:value={filter.opponent}
  />
  <Select
    label={translate('filters.period')}
    options={[
      [null, translate('filters.all-time')],
      [1, translate('filters.today')],
      ...[7, 30, 365].map((days) => [days, translate('filters.last-days', { days })] as const),
    ] as const}
    bind:value={filter.days}
  />
  <div class="assisted">
    <Switch
      label={translate('filters.include-assisted')}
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
