/**
 * The pieces in motion. Each actor always knows where it belongs, and a new position sends it there from wherever it
 * is, so no interruption can leave one astray.
 */
import { MathUtils, Vector3 } from 'three';
import { FILES, centreOf, fileOf, rankOf, roleOf, sideOf } from '../model/squares';
import { canPickUp, type BoardState } from '../model/state';
import type { TrackedPiece } from '../model/tracking';
import type { PieceLetter, Square } from '../types';
import { TRAY, toScene, traySlot, type Layout } from './layout';

const LIFT = { hovered: 0.07, selected: 0.18, held: 0.36 };
const ARC = { slide: 0.2, perSquare: 0.05, knight: 1.05, tray: 1.7, castlingRook: 0.55 };
/** The castling rook goes round its king, on the board's outer side. */
const SWERVE = 0.8;
/** The share of the attacker's journey for which its victim stays. */
const VICTIM_WAITS = 0.55;
const FOLLOW_MS = 45;
const SHUDDER = { ms: 650, angle: 0.13, swings: 3 };
const KNIGHT_TURN = 0.42;
const AT_REST = 1e-3;

interface Pose {
  position: Vector3;
  scale: number;
  yaw: number;
}

interface Flight {
  from: Pose;
  start: number;
  duration: number;
  height: number;
  swerve: number;
}

export interface Actor extends Pose {
  id: number;
  /** What is drawn: a promoting pawn stays a pawn until it has landed. */
  piece: PieceLetter;
  square: Square | null;
  lift: number;
  lean: number;
  /** Less than 1 while it appears or changes into another piece. */
  growth: number;
}

interface Part extends Actor {
  home: Pose;
  becomes: PieceLetter;
  wantedLift: number;
  heldAt: Vector3 | null;
  flight: Flight | null;
  shudderStart: number;
}

const ease = (t: number): number => t * t * (3 - 2 * t);

/** Knights look across the board and a little forward, which shows both players their profile. */
function yawOf({ piece, square }: TrackedPiece): number {
  const forward = sideOf(piece) === 'white' ? 1 : -1;
  if (roleOf(piece) === 'b') return forward > 0 ? 0 : Math.PI;
  if (roleOf(piece) !== 'n') return 0;
  return forward * (square && fileOf(square) >= FILES / 2 ? Math.PI - KNIGHT_TURN : KNIGHT_TURN);
}

function homeOf(tracked: TrackedPiece, layout: Layout): Pose {
  const { piece, square, slot } = tracked;
  const position = square ? toScene(centreOf(square), layout.ranks) : traySlot(sideOf(piece), slot, layout);
  return { position, scale: square ? 1 : TRAY.pieceScale, yaw: yawOf(tracked) };
}

const copyOf = ({ position, scale, yaw }: Pose): Pose => ({ position: position.clone(), scale, yaw });

export class Troupe {
  private parts = new Map<number, Part>();
  private travelMs = 0;
  private check: Square | null = null;
  private lastStep = 0;
  private moving = false;

  get actors(): Actor[] {
    return [...this.parts.values()];
  }

  /** Tells every actor where it now belongs. */
  direct(state: BoardState, layout: Layout, travelMs: number, now: number): void {
    const opening = this.parts.size === 0;
    this.travelMs = travelMs;
    if (!this.moving) this.lastStep = now;
    const movers = state.pieces.filter(({ id, square }) => square && this.parts.get(id)?.square !== square);
    const dropped = movers.some(({ square }) => square === state.dropped);
    const castling =
      movers
        .map(({ piece }) => piece)
        .sort()
        .join('')
        .match(/^(KR|kr)$/) !== null;

    this.parts = new Map(
      state.pieces.map((tracked) => {
        const home = homeOf(tracked, layout);
        const part = this.parts.get(tracked.id) ?? this.cast(tracked, home, opening);
        const held = state.drag !== null && tracked.square !== null && tracked.square === state.selected;
        if (held) part.flight = null;
        else if (part.heldAt || !home.position.equals(part.home.position)) {
          part.flight = this.plan(part, tracked, home, { now, dropped, castling });
        }
        part.heldAt = held && state.drag ? toScene(state.drag, layout.ranks) : null;
        part.wantedLift = held ? LIFT.held : liftOf(state, tracked.square);
        return [tracked.id, Object.assign(part, { home, square: tracked.square, becomes: tracked.piece })];
      }),
    );

    const { check } = state.input;
    const king = [...this.parts.values()].find(({ square }) => check && square === check);
    if (king && check !== this.check && !opening && travelMs > 0)
      king.shudderStart = now + (dropped ? 0 : travelMs);
    this.check = check;
  }

  /** Moves everyone to where they are at `now`. Returns whether another frame is needed. */
  step(now: number): boolean {
    const elapsed = Math.max(0, now - this.lastStep);
    this.lastStep = now;
    this.moving = false;
    for (const part of this.parts.values()) {
      const changes = [this.travel(part, now, elapsed), this.transform(part, elapsed), shudder(part, now)];
      this.moving ||= changes.includes(true);
    }
    return this.moving;
  }

  private cast({ id, piece, square }: TrackedPiece, home: Pose, opening: boolean): Part {
    const still = { lift: 0, lean: 0, wantedLift: 0, heldAt: null, flight: null, shudderStart: -Infinity };
    return { ...copyOf(home), ...still, id, piece, becomes: piece, square, home, growth: opening ? 1 : 0 };
  }

  private plan(
    part: Part,
    to: TrackedPiece,
    home: Pose,
    cue: { now: number; dropped: boolean; castling: boolean },
  ): Flight {
    const span = part.position.distanceTo(home.position);
    const flight = { from: copyOf(part), start: cue.now, duration: this.travelMs, height: 0, swerve: 0 };
    if (part.heldAt) return { ...flight, duration: this.travelMs * Math.min(0.7, 0.25 + span * 0.1) };
    if (!to.square || !part.square) {
      const waits = part.square && !cue.dropped ? VICTIM_WAITS * this.travelMs : 0;
      return { ...flight, start: cue.now + waits, duration: this.travelMs * 1.4, height: ARC.tray };
    }
    if (cue.castling && roleOf(to.piece) === 'r') {
      const swerve = rankOf(to.square) === 0 ? SWERVE : -SWERVE;
      return { ...flight, duration: this.travelMs * 1.3, height: ARC.castlingRook, swerve };
    }
    return { ...flight, height: roleOf(part.piece) === 'n' ? ARC.knight : ARC.slide + ARC.perSquare * span };
  }

  private travel(part: Part, now: number, elapsed: number): boolean {
    const follow = this.travelMs > 0 ? 1 - Math.exp(-elapsed / FOLLOW_MS) : 1;
    part.lift = MathUtils.lerp(part.lift, part.wantedLift, follow);
    const lifting = Math.abs(part.lift - part.wantedLift) > AT_REST;
    if (!lifting) part.lift = part.wantedLift;
    if (part.heldAt)
      return part.position.lerp(part.heldAt, follow).distanceTo(part.heldAt) > AT_REST || lifting;

    const { flight, home } = part;
    if (!flight || now >= flight.start + flight.duration) {
      Object.assign(part, copyOf(home), { flight: null });
      return lifting;
    }
    const time = Math.max(0, now - flight.start) / flight.duration;
    const share = ease(time);
    const arc = Math.sin(Math.PI * (share + time) * 0.5);
    part.position.lerpVectors(flight.from.position, home.position, share);
    part.position.add(new Vector3(0, flight.height * arc, flight.swerve * arc));
    part.scale = MathUtils.lerp(flight.from.scale, home.scale, share);
    part.yaw = MathUtils.lerp(flight.from.yaw, home.yaw, share);
    return true;
  }

  /** A promoting pawn lands and shrinks away, and the new piece grows in its place. */
  private transform(part: Part, elapsed: number): boolean {
    const pace = this.travelMs > 0 ? elapsed / (this.travelMs * 0.45) : Infinity;
    if (part.piece === part.becomes) part.growth = Math.min(1, part.growth + pace);
    else if (!part.flight) {
      part.growth -= pace;
      if (part.growth <= 0) Object.assign(part, { piece: part.becomes, growth: Math.min(1, -part.growth) });
    }
    return part.growth < 1 || part.piece !== part.becomes;
  }
}

function liftOf(state: BoardState, square: Square | null): number {
  if (!square) return 0;
  if (square === state.selected) return LIFT.selected;
  return square === state.hovered && !state.drag && canPickUp(state, square) ? LIFT.hovered : 0;
}

function shudder(part: Part, now: number): boolean {
  const time = (now - part.shudderStart) / SHUDDER.ms;
  part.lean =
    time > 0 && time < 1 ? SHUDDER.angle * (1 - time) * Math.sin(2 * Math.PI * SHUDDER.swings * time) : 0;
  return time < 1;
}
