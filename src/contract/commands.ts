/** What the native menu can ask the renderer to do. */
export type Command =
  | 'new-game'
  | 'resume'
  | 'statistics'
  | 'settings'
  | 'how-to-play'
  | 'shortcuts'
  | 'import-games'
  | 'export-games'
  | 'hint'
  | 'copy-boards';
