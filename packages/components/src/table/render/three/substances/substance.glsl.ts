// What every substance is written with. Each one defines `void describe(Spot, inout Substance)`.

export const substanceHead: string = /* glsl */ `
/** A point on a die. Directions are in the die's own space, and lengths in edges of a d6. */
struct Spot {
  vec3 place;   // in the block that the die was cut from
  mat3 toBlock; // turns a direction into that block's space
  vec3 normal;
  vec3 toEye;
  vec3 halfway; // the normal of a mirror that would show the key light
  float pixel;  // the width of one
  float edge;   // 1 on the rounded edges, 0 on the faces
  float nearInk; // up to 1, where a pattern should leave room for a numeral
  vec3 accent;
};

/** What is there. It starts as a plain, polished solid of the die's colour. */
struct Substance {
  vec3 tint;
  float roughness;
  float metal;
  float clearness;
  float gloss;  // the share of its surface that reflects
  vec3 tilt;    // added to the normal
  float inkGloss;
};

/** 1 for a feature of this size that pixels can show, falling to 0 before it would shimmer. */
float resolved(float size, float pixel) {
  return smoothstep(0.9, 2.2, size / pixel);
}

/** Noise from -1 to 1, which fades to 0 where it is too fine to show. */
float grain(vec3 point) {
  vec3 pixel = fwidth(point);
  return (2.0 * noise(point) - 1.0) * resolved(1.3, max3(pixel) + 1e-5);
}

/** The same, but only in the rich form: the plain one does not even compute it. */
#ifdef RICH
  #define fineGrain(point) (richness * grain(point))
#else
  #define fineGrain(point) 0.0
#endif

/** A line where a field is 0. When thinner than a pixel it grows fainter, and does not break up. */
float lineAt(float field, float width) {
  float drawn = width + fwidth(field);
  return (1.0 - smoothstep(0.0, drawn, abs(field))) * width / drawn;
}

/** Three numbers from 0 to 1 for a cell of a lattice. */
vec3 chanceOf(vec3 cell) {
  cell = fract(cell * vec3(0.1171, 0.1319, 0.0953));
  cell += dot(cell, cell.zxy + 27.3);
  return fract((cell.xxy + cell.yzz) * cell.zyx);
}

/** The way that a look into the die goes on, in its block's space. */
vec3 inward(Spot spot) {
  return spot.toBlock * refract(-spot.toEye, spot.normal, 0.66);
}

/** Hairline scratches, from 0 to 1, such as any die has that has been thrown. */
float scratches(Spot spot) {
  float found = 0.0;
  #ifdef RICH
    vec3 point = spot.place;
    for (int layer = 0; layer < 3; layer++) {
      point = point.yzx + 0.45 * point.zxy;
      float across = 5.0 * point.x + 0.35 * sin(2.0 * point.y);
      float along = noise(vec3(7.3 * floor(across), 3.0 * point.yz));
      float nearest = abs(fract(across) - 0.5);
      float drawn = 0.012 + fwidth(across);
      found += (1.0 - smoothstep(0.0, drawn, nearest)) * 0.012 / drawn * smoothstep(0.55, 0.85, along);
    }
    found *= richness * resolved(0.05, spot.pixel);
  #endif
  return found;
}
`
