// Compares a review's losses with a reference's, as docs/review.md defines error, agreement and F1.
const BAND_EDGES = [5, 10, 20];
const SERIOUS_LOSS = 10;

export const winChance = (centipawns) =>
  100 / (1 + Math.exp(-0.00368208 * Math.max(-1000, Math.min(1000, centipawns))));

const band = (loss) => BAND_EDGES.filter((edge) => loss >= edge).length;

// `analysis` holds [centipawns for the side to move, best move] for each position.
export const lossesOf = (moves, analysis) =>
  moves.map((move, ply) =>
    analysis[ply][1] === move
      ? 0
      : Math.max(0, winChance(analysis[ply][0]) - winChance(-analysis[ply + 1][0])),
  );

export function compare(losses, reference) {
  const pairs = reference.map((truth, ply) => [losses[ply], truth]);
  const count = (holds) => pairs.filter(([loss, truth]) => holds(loss, truth)).length;
  const found = count((loss, truth) => loss >= SERIOUS_LOSS && truth >= SERIOUS_LOSS);
  const missedOrInvented = count((loss, truth) => loss >= SERIOUS_LOSS !== truth >= SERIOUS_LOSS);
  return {
    error: pairs.reduce((sum, [loss, truth]) => sum + Math.abs(loss - truth), 0) / pairs.length,
    agreement: (100 * count((loss, truth) => band(loss) === band(truth))) / pairs.length,
    f1: (2 * found) / (2 * found + missedOrInvented),
  };
}
