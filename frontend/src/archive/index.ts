export { ENOUGH_GAMES, EstimatedMoves } from './estimate/EstimatedMoves';
export { ExplorerMoves } from './ExplorerMoves';
export { ExplorerPanel } from './ExplorerPanel';
export { hrefWith } from './filters';
export { IndexingNotice } from './notices';
export { refreshArchive, useExplorer } from './queries';
export { OwnBar, percent } from './ResultBar';
export { useExploredLine } from './useExploredLine';
