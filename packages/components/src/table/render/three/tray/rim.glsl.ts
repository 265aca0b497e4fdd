import { RIM } from '../../../model/rim'
import { studio } from '../light/studio.glsl'
import { sceneFragment, sceneFragmentHead } from '../scene.glsl'
import { outside, varyings } from './arena.glsl'
import { timber, varnish } from './wood.glsl'

export const rimFragment: string = /* glsl */ `
${sceneFragmentHead}
${varyings}
${outside}
${studio}
${timber}
${varnish}

/** Where a point is on one of the lengths of timber that make the rim. */
struct Length {
  float number;
  float across;
  float along;
  float toJoint;
};

#ifdef IS_ROUND
const float SEGMENTS = 8.0;
const float SEGMENT_TURN = 6.2831853 / SEGMENTS;

/** A round rim is turned from a ring of segments. */
Length lengthAt(vec2 point) {
  float turns = atan(point.y, point.x) / SEGMENT_TURN;
  float number = floor(turns + 0.5);
  float span = SEGMENT_TURN * length(point);
  float along = (turns - number) * span;
  return Length(mod(number, SEGMENTS), outside(point) + 0.04 * along * along, along, 0.5 * span - abs(along));
}
#else
/** Each wall is one length. A mitre is where a point is equally far behind two. */
Length lengthAt(vec2 point) {
  vec2 facing = vec2(0.0);
  float furthest = -FAR_AWAY;
  float second = -FAR_AWAY;
  float distance;
  #pragma unroll_loop_start
  for (int i = 0; i < WALL_COUNT; i++) {
    distance = behind(walls[i], point);
    facing = mix(facing, walls[i].xy, bvec2(distance > furthest));
    second = max(second, min(distance, furthest));
    furthest = max(furthest, distance);
  }
  #pragma unroll_loop_end
  float along = facing.x * point.y - facing.y * point.x;
  return Length(dot(facing, vec2(1.0, 2.0)), furthest - RIM_RADIUS, along, 0.7 * (furthest - second));
}
#endif

// The rim is of a slower, closer-grained tree than the floor.
const float CLOSENESS = 1.35;

void main() {
  Length piece = lengthAt(vPlace.xz);
  float lot = lotOf(piece.number);
  float down = ${RIM.height.toFixed(3)} - vPlace.y;
  float radius = fromHeart(vec3(CLOSENESS * piece.across - lot, piece.along, CLOSENESS * down), lot);
  vec2 fibre = vec2(piece.across + 0.7 * down, piece.along + 9.0 * lot);
  vec4 wood = timber(rimColor * (0.92 + 0.2 * lot), fibre, CLOSENESS * radius);
  float pixel = 0.7 * length(fwidth(vPlace.xz));
  gl_FragColor = vec4(expose(varnished(wood) * joint(piece.toJoint, pixel)), 1.0);
  #include <colorspace_fragment>
  ${sceneFragment}
}
`
