export const battle = {
  'placement.placed':
    '{direction, select, across {{ship} placed at {cell} across.} down {{ship} placed at {cell} down.} other {{ship} placed at {cell}.}}',
  'placement.position':
    '{direction, select, across {{cell} across} down {{cell} down} other {{cell}}}',
} as const;
