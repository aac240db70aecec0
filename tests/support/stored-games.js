// Finished games put straight into a site's database, as an import leaves them: with no review asked for.
import { Chess } from 'chess.js';

const PROMOTIONS = { n: 2, b: 3, r: 4, q: 5 };
const squareIndex = (name) => 'abcdefgh'.indexOf(name[0]) + 8 * (name[1] - 1);

/** The `moves` column, in hex. Castling is stored as the king moving onto its rook. */
function packed(sans) {
  const chess = new Chess();
  const bytes = Buffer.alloc(2 * sans.length);
  sans.forEach((san, ply) => {
    const move = chess.move(san);
    const rookFile = move.isKingsideCastle() ? 'h' : move.isQueensideCastle() && 'a';
    const to = squareIndex(rookFile ? rookFile + move.to[1] : move.to);
    bytes.writeUInt16LE(
      squareIndex(move.from) | (to << 6) | ((PROMOTIONS[move.promotion] ?? 0) << 12),
      2 * ply,
    );
  });
  return bytes.toString('hex');
}

/** Each game is its moves in SAN or UCI, parted by spaces. Gives the ids, in order. */
export async function storeGames(site, owner, games, { isPublic = false } = {}) {
  const hex = new Map([...new Set(games)].map((game) => [game, packed(game.split(' '))]));
  const rows = games.map(
    (game) =>
      `(${owner.id}, 'imported', 'finished', ${isPublic}, '\\x${hex.get(game)}', ${hex.get(game).length / 4}, '1-0')`,
  );
  const columns = 'owner_id, mode, status, public, moves, ply_count, result';
  return (await site.sql(`INSERT INTO games (${columns}) VALUES ${rows.join(',')} RETURNING id`)).split('\n');
}
