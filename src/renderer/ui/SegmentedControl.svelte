<!-- @component A row of radio buttons that look like one switch. -->
<script lang="ts" generics="Value">
  interface Props {
    legend: string;
    options: readonly (readonly [value: Value, label: string])[];
    value: Value;
    onchange: (value: Value) => unknown;
  }

  const { legend, options, value, onchange }: Props = $props();
  const id = $props.id();

  /** Restores the selection if the change is refused. */
  async function choose(option: Value): Promise<void> {
    await onchange(option);
    for (const [index, radio] of document.getElementsByName(id).entries())
      (radio as HTMLInputElement).checked = options[index]?.[0] === value;
  }
</script>

<div class="segments" role="radiogroup" aria-labelledby={id}>
  <span {id}>{legend}</span>
  <div>
    {#each options as [option, label] (option)}
      <label>
        <input type="radio" name={id} checked={option === value} onchange={() => choose(option)} />
        {label}
      </label>
    {/each}
  </div>
</div>

<style>
  .segments {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  .segments div {
    display: flex;
    flex-wrap: wrap;
    padding: 0.15rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--panel);
  }

  label {
    position: relative;
    padding: 0.35rem var(--space-3);
    border-radius: 0.25rem;
    color: var(--brass);
    font-weight: 600;

    &:hover {
      background: var(--brass-wash);
    }

    &:has(:checked) {
      background: var(--brass-face);
      color: var(--on-brass);

      @media (forced-colors: active) {
        outline: 2px solid Highlight;
      }
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
