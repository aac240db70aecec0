components:
  schemas:
    Reason:
      type: object
      description: |
        Why a move was an error, an only move or brilliant, with the legal line that shows it. An error's first reason is
        its cause, or `better_line` when none was found. The line always starts from the position before the move. Its
        first move is the better move for `misses_…` and `better_line`, the next best move for `avoids_…`, and otherwise
        the move played.

        | `motif` | `line[at]` is | `squares`, as they stand after it |
        |---|---|---|
        | `mate`, `back_rank_mate` | the mating move | the checking piece, the king |
        | `fork` | the forking move | the forking piece, then each target |
        | `pin`, `bind` | the move that makes or uses the pin; a `bind` wins nothing yet | the pinning piece, the pinned piece, the piece behind |
        | `skewer` | the skewering move | the attacker, the piece in front, the piece behind |
        | `discovered_attack` | the uncovering move | the uncovered piece, its target, the piece that moved |
        | `trap` | the move that leaves a piece no safe square | that piece |
        | `overload`, `removal` | the capture that the defender no longer stops | the defender and its charge, as they stood two plies earlier |
        | `mate_threat`, `attack` | a check, or a move that threatens mate with `threat` | the king |
        | `promotion` | the promotion | its square |
        | `free_piece`, `exchange`, `recapture` | the first capture | its square, for the piece that was taken |
        | `material` | the profiting side's main capture | its square, for the piece that was taken |
        | `sacrifice` | the capture that accepts it | its square, for the piece that was offered |
        | `stalemate`, `perpetual` | the last move; the third check | the king |
        | `open_king`, `stuck_king`, `castling` | the move that costs a pawn of the cover, forfeits castling, or castles | the king |
        | `tempo`, `break`, `activity` | the move that attacks, or that loses time | the piece or pawn that moved, then what it attacks |
        | `development`, `centre`, `outpost`, `file`, `seventh`, `passed_pawn`, `active_king` | the move that does it | where it lands |
        | `weak_pawn`, `shut_in` | the move that makes it so | the pawn, or the piece |
        | `trade` | the recapture | its square twice: for the piece that the profiting side took, and for the one that it gave |
        | `opposition` | the king's move that takes it | that king, the other |
        | `order` | the move played, one turn later | where the move that should come first lands |
        | `draw` | the move played | the player's king |
        | `line`, `initiative`, `prevention` | the first move | its origin and its target, then what `purpose` concerns |
      required: [code, squares, pieces, line, san, at]
      properties:
        code:
          type: string
          description: >-
            Mostly a verb and the motif. A loss of material is `ignores_threat` or `moves_defender` when that is its
            `slip`.
          enum:
            - hangs_piece
            - loses_exchange
            - loses_material
            - ignores_threat
            - moves_defender
            - allows_mate
            - allows_back_rank_mate
            - allows_fork
            - allows_pin
            - allows_skewer
            - allows_discovered_attack
            - allows_trap
            - allows_overload
            - allows_removal
            - allows_mate_threat
            - allows_promotion
            - allows_attack
            - allows_open_king
            - allows_stuck_king
            - allows_tempo
            - allows_break
            - allows_centre
            - allows_outpost
            - allows_weak_pawn
            - allows_file
            - allows_seventh
            - allows_shut_in
            - allows_bind
            - allows_activity
            - allows_trade
            - allows_passed_pawn
            - allows_opposition
            - allows_active_king
            - allows_perpetual
            - allows_stalemate
            - allows_draw
            - misses_mate
            - misses_back_rank_mate
            - misses_fork
            - misses_pin
            - misses_skewer
            - misses_discovered_attack
            - misses_trap
            - misses_overload
            - misses_removal
            - misses_mate_threat
            - misses_promotion
            - misses_recapture
            - misses_free_piece
            - misses_exchange
            - misses_material
            - misses_attack
            - misses_open_king
            - misses_stuck_king
            - misses_tempo
            - misses_break
            - misses_centre
            - misses_outpost
            - misses_weak_pawn
            - misses_file
            - misses_seventh
            - misses_shut_in
            - misses_bind
            - misses_activity
            - misses_trade
            - misses_passed_pawn
            - misses_opposition
            - misses_active_king
            - misses_perpetual
            - misses_castling
            - misses_development
            - misses_initiative
            - misses_prevention
            - misses_order
            - better_line
            - finds_mate
            - finds_back_rank_mate
            - finds_fork
            - finds_pin
            - finds_skewer
            - finds_discovered_attack
            - finds_trap
            - finds_overload
            - finds_removal
            - finds_mate_threat
            - finds_promotion
            - finds_material
            - sacrifice
            - holds
            - avoids_mate
            - avoids_material
            - avoids_worse
        motif: { type: string, description: What the line shows. A review or drill of the first edition has only the code. }
        detail:
          type: string
          description: >-
            The form that the motif takes, where it has several, such as `doubled` for `weak_pawn`. A gain is `partly`
            when some of it is given back after the line ends. A `free_piece` is `guarded` when it has a defender, but
            the engine does not take back.
        slip:
          type: string
          enum: [threat, defender, opened]
          description: >-
            How the move played made `line[1]` possible: it was threatened already, as a search after a pass confirms;
            the piece that moved was guarding its square; or that piece was in its way.
        moved:
          $ref: '#/components/schemas/ReasonPiece'
          description: The piece that moved, for the last two slips.
        purpose:
          type: string
          enum: [escapes, defends, captures, prevents, threatens, castles, develops, trades, attacks]
          description: For `better_line`, what the move does.
        threat:
          type: object
          description: >-
            What `line[at]` threatens; for `prevention` and `prevents`, the opponent's move that it stops, written
            from the position before it.
          required: [uci, san]
          properties: { uci: { type: string }, san: { type: string } }
        again: { const: true, description: The player's previous move had this reason too. }
        squares:
          type: array
          items: { type: string }
          example: [c7, e8, a8]
        pieces:
          type: array
          description: The piece that each of `squares` stands for.
          items: { $ref: '#/components/schemas/ReasonPiece' }
        line:
          type: array
          description: In UCI.
          items: { type: string }
        san:
          type: array
          description: The same moves in SAN.
          items: { type: string }
        at:
          type: integer
          description: The index in `line` of the move that makes the claim true.
        mate_in:
          type: integer
          description: For a mate, the number of moves that the mating side makes in `line`.
        material:
          type: integer
          description: >-
            What the profiting side has gained at the end of `line`, counting a pawn 1, a knight or bishop 3, a rook 5
            and a queen 9.
        won:
          type: array
          description: The same as pieces, with even trades left out. `given` is what they cost.
          items: { $ref: '#/components/schemas/ReasonPiece' }
        given: { type: array, items: { $ref: '#/components/schemas/ReasonPiece' } }
        since:
          const: 1
          description: Material is counted from after the move played, since the better move takes as much as that did.
    ReasonPiece:
      type: string
      enum: [pawn, knight, bishop, rook, queen, king]
