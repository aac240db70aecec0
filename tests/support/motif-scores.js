// Scores the output of `puzzles motifs` against the Themes column of a Lichess CSV.

export const TARGET_THEMES = ['fork', 'pin', 'skewer', 'discoveredAttack', 'hangingPiece', 'backRankMate'];
export const TARGET_PRECISION = 85;
export const TARGET_RECALL = 70;

const THEMES_COLUMN = 7;

/** The file's rows, and the same file with its themes rubbed out. */
export function blindPuzzles(csv) {
  const [header, ...lines] = csv.trim().split('\n');
  const rows = lines.map((line) => line.split(','));
  return {
    themes: rows.map((row) => row[THEMES_COLUMN].split(' ')),
    blinded: [header, ...rows.map((row) => row.with(THEMES_COLUMN, '').join())].join('\n'),
  };
}

/** `themes` and `found` hold a list of names for each puzzle. Precision and recall are percentages. */
export function scoreTheme(theme, themes, found) {
  const tagged = themes.filter((names) => names.includes(theme)).length;
  const claimed = found.filter((names) => names.includes(theme)).length;
  const agreed = found.filter((names, row) => names.includes(theme) && themes[row].includes(theme)).length;
  const percent = (whole) => Math.round((1000 * agreed) / whole) / 10;
  return { tagged, precision: percent(claimed), recall: percent(tagged) };
}
