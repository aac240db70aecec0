/**
 * Wood and stone. It is three.js's physical material with three additions: a figure from the generated texture,
 * shadows that soften away from what casts them, and on the board the mirror image of the pieces.
 */
import {
  Color,
  MeshPhysicalMaterial,
  Vector2,
  Vector3,
  type Texture,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import type { Finish } from '../settings';
import type { BoardTheme } from '../themes';
import type { Side } from '../types';

export interface Surface {
  color: string;
  /** Multiplies the colour where the figure is strongest. */
  figureTint: readonly [number, number, number];
  stone: boolean;
  roughness: number;
  /** The lacquer's strength. */
  polish: number;
}

export const PIECE_SURFACES: Record<Finish, Record<Side, Surface>> = {
  wood: {
    white: { color: '#f3d9a8', figureTint: [0.76, 0.64, 0.48], stone: false, roughness: 0.45, polish: 0.55 },
    black: { color: '#54443e', figureTint: [0.25, 0.24, 0.26], stone: false, roughness: 0.38, polish: 1 },
  },
  marble: {
    white: { color: '#f1eee8', figureTint: [0.4, 0.41, 0.45], stone: true, roughness: 0.3, polish: 1 },
    black: { color: '#2f3438', figureTint: [6, 5.5, 4.5], stone: true, roughness: 0.3, polish: 1 },
  },
};

export function boardSurfaces({
  light,
  dark,
  frame,
  surface,
}: BoardTheme): Record<'light' | 'dark' | 'frame', Surface> {
  const common = { stone: surface === 'stone', roughness: 0.6, polish: 0.25 };
  const tints = {
    stained: { light: [0.84, 0.81, 0.75], dark: [0.68, 0.7, 0.73], frame: [0.35, 0.32, 0.3] },
    wood: { light: [0.72, 0.62, 0.48], dark: [0.42, 0.36, 0.3], frame: [0.35, 0.32, 0.3] },
    stone: { light: [0.48, 0.49, 0.52], dark: [2.6, 2.4, 2.3], frame: [6, 5.5, 5] },
  } as const;
  return {
    light: { ...common, color: light, figureTint: tints[surface].light },
    dark: { ...common, color: dark, figureTint: tints[surface].dark },
    frame: { ...common, color: frame, figureTint: tints[surface].frame, roughness: 0.45, polish: 0.5 },
  };
}

/** Shared between the pass that draws the mirror image and the materials that show it. */
export interface Mirror {
  mirrorImage: { value: Texture | null };
  mirrorStrength: { value: number };
  screenSize: { value: Vector2 };
}

export function createMirror(): Mirror {
  return {
    mirrorImage: { value: null },
    mirrorStrength: { value: 0 },
    screenSize: { value: new Vector2(1, 1) },
  };
}

const VARYINGS = /* glsl */ `
  varying vec3 vGrainPoint;
  varying vec3 vGrainNormal;
  varying float vHeight;
`;

// Each piece has a tone of its own, which also chooses the part of the block that it was turned from.
const GRAIN_POINT = /* glsl */ `
  #ifdef USE_INSTANCING_COLOR
    vGrainPoint = position * vec3(0.62, 0.45, 0.62) + instanceColor.r * vec3(91.0, 57.0, 73.0);
  #else
    vGrainPoint = vec3(uv, 0.0);
  #endif
  vGrainNormal = normal;
  #ifdef USE_INSTANCING
    vHeight = (instanceMatrix * vec4(position, 1.0)).y;
  #endif
`;

const FIGURE = /* glsl */ `
  vec3 figures = texture2D(figureMap, vGrainPoint.xy).rgb;
  #ifndef FLAT_GRAIN
    vec3 facing = pow(abs(normalize(vGrainNormal)), vec3(4.0));
    figures = (figures * facing.z + texture2D(figureMap, vGrainPoint.zy).rgb * facing.x
      + texture2D(figureMap, vGrainPoint.xz).rgb * facing.y) / (facing.x + facing.y + facing.z);
  #endif
  diffuseColor.rgb *= mix(vec3(1.0), figureTint, dot(figures, figureMix));
  // Light that comes out of a hollow has met the surface twice, so the hollow is richer as well as darker.
  #ifdef USE_COLOR
    diffuseColor.rgb *= pow(vColor.rgb, vec3(0.8, 1.0, 1.25));
  #endif
`;

// A few wide samples find how far above the point its shadow is cast, which sets the blur of the rest.
const SOFT_SHADOW = /* glsl */ `
  #if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
    vec2 spiral(int i, int count, float turn) {
      float angle = float(i) * 2.39996 + turn;
      return sqrt((float(i) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
    }
    float softShadow(sampler2DShadow map, vec2 size, float intensity, float bias, float radius, vec4 coord) {
      vec3 at = coord.xyz / coord.w + vec3(0.0, 0.0, bias);
      if (any(lessThan(at, vec3(0.0))) || any(greaterThan(at, vec3(1.0)))) return 1.0;
      float turn = 6.28318 * fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372))));
      float blocked = 0.0, far = 0.0;
      for (int i = 0; i < 6; i++) {
        vec2 near = at.xy + spiral(i, 6, 0.0) * radius * 0.6;
        blocked += 1.0 - textureLod(map, vec3(near, at.z - 0.004), 0.0);
        far += 1.0 - textureLod(map, vec3(near, at.z - 0.015 - 0.008 * float(i)), 0.0);
      }
      float blur = radius * mix(0.3, 1.0, blocked > 0.0 ? far / blocked : 0.5);
      float lit = 0.0;
      for (int i = 0; i < 16; i++) {
        vec2 offset = spiral(i, 16, turn) * blur;
        lit += textureLod(map, vec3(at.xy + offset, at.z - length(offset) * 0.9), 0.0);
      }
      return mix(1.0, lit / 16.0, intensity);
    }
    #define getShadow softShadow
  #endif
`;

const MIRROR = /* glsl */ `
  #ifdef FLAT_GRAIN
    if (mirrorStrength > 0.0) {
      vec2 place = gl_FragCoord.xy / screenSize;
      vec4 image = texture2D(mirrorImage, vec2(1.0 - place.x, place.y), 1.2);
      float strength = mirrorStrength * step(0.99, vGrainNormal.y);
      outgoingLight = outgoingLight * (1.0 - image.a * strength) + image.rgb * strength;
    }
  #else
    // A faint sheen along the outline parts a dark piece from the one behind it.
    outgoingLight += vec3(0.1, 0.105, 0.12) * vColor.rgb * pow(1.0 - saturate(dot(normal, geometryViewDir)), 2.5);
  #endif
`;

// Only the mirror's camera is under the board. A reflection fades as it leaves the piece's foot.
const MIRROR_FADE = /* glsl */ `
  #ifndef FLAT_GRAIN
    if (cameraPosition.y < 0.0) {
      gl_FragColor = vec4(min(gl_FragColor.rgb, diffuseColor.rgb * 1.5), 1.0) * step(0.0, vHeight) * exp(-1.3 * vHeight);
    }
  #endif
`;

const UNIFORMS = /* glsl */ `
  uniform sampler2D figureMap, mirrorImage;
  uniform vec3 figureTint, figureMix;
  uniform float mirrorStrength;
  uniform vec2 screenSize;
`;

/** Adds code after one of three.js's chunks, and fails loudly if a new version has renamed it. */
function after(source: string, chunk: string, code: string): string {
  const include = `#include <${chunk}>`;
  if (!source.includes(include)) throw new Error(`The shader has no chunk ${chunk}.`);
  return source.replace(include, `${include}\n${code}`);
}

function softenShadows(shader: WebGLProgramParametersWithUniforms): void {
  shader.fragmentShader = after(shader.fragmentShader, 'shadowmap_pars_fragment', SOFT_SHADOW);
}

export class FiguredMaterial extends MeshPhysicalMaterial {
  private readonly figureTint = { value: new Vector3() };
  private readonly figureMix = { value: new Vector3() };

  /** With a mirror it is for the board, whose grain follows its texture coordinates; without, for a piece. */
  constructor(
    private readonly figure: Texture,
    private readonly mirror?: Mirror,
  ) {
    super({ vertexColors: true, clearcoatRoughness: 0.16 });
    if (mirror) this.defines = { ...this.defines, FLAT_GRAIN: '' };
  }

  dress({ color, figureTint, stone, roughness, polish }: Surface, lacquered: boolean): void {
    this.color = new Color(color);
    this.roughness = lacquered ? roughness : roughness * 0.8;
    this.clearcoat = lacquered ? polish : 0;
    this.figureTint.value.fromArray(figureTint);
    this.figureMix.value.fromArray(stone ? [0, 0.85, 0.15] : [1, 0, 0]);
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    const { figureTint, figureMix } = this;
    Object.assign(shader.uniforms, this.mirror, { figureMap: { value: this.figure }, figureTint, figureMix });
    shader.vertexShader = after(after(shader.vertexShader, 'common', VARYINGS), 'begin_vertex', GRAIN_POINT);
    softenShadows(shader);
    shader.fragmentShader = after(shader.fragmentShader, 'opaque_fragment', MIRROR_FADE);
    shader.fragmentShader = after(
      after(shader.fragmentShader, 'common', VARYINGS + UNIFORMS),
      'map_fragment',
      FIGURE,
    )
      .replace('#include <color_fragment>', '')
      .replace('#include <opaque_fragment>', `${MIRROR}\n#include <opaque_fragment>`);
  }
}
