/** The path of a ray inside a clear die, along the die's own axes. */
export const inside: string = /* glsl */ `
uniform highp sampler2D labelTable;
uniform vec4 faceMarks[MOST_FACES]; // the way up, and the label
uniform vec2 markLayout; // size, and rise

#ifdef GEM
  const float REFRACTION = 1.75;
  // How much more blue is bent than green, and green than red.
  const float DISPERSION = 0.05;
#else
  const float REFRACTION = 1.49;
  const float DISPERSION = 0.008;
#endif

struct Wall {
  int face;
  float distance;
  /** Near an edge, a blend of the faces that meet there. */
  vec3 normal;
  /** 0 on a face, and more in an edge. */
  float edge;
};

float pow32(float x) {
  return pow4(eighth(x));
}

/**
 * Follows a beam of some width to the face that it meets. Each face counts towards the normal by
 * how nearly it was first, which rounds the far edges and leaves no steps in them.
 */
Wall crossInside(vec3 from, vec3 ray, float width) {
  // Added to every distance, it evens out the weights. Its limits keep them within a float's range.
  float slack = clamp(35.0 * width - 0.85, 0.15, 6.0);
  int first = 0;
  float nearest = 0.0;
  vec4 sum = vec4(0.0);
  for (int face = 0; face < faceCount; face++) {
    vec4 plane = facePlanes[face];
    float closing = max(dot(ray, plane.xyz), 0.0);
    float nearness = closing / (max(plane.w - dot(from, plane.xyz), 1e-3) + slack * closing);
    sum += vec4(plane.xyz, 1.0) * pow32(nearness);
    first = nearness > nearest ? face : first;
    nearest = max(nearness, nearest);
  }
  return Wall(first, 1.0 / nearest - slack, normalize(sum.xyz / sum.w), 1.0 - pow32(nearest) / sum.w);
}

/** The paint on a face, seen from behind: its colour, and how much there is. */
vec4 paintBehind(int face, vec3 point, float footprint) {
  vec4 mark = faceMarks[face * marksOnFace];
  for (int other = 1; other < marksOnFace; other++) {
    vec4 rival = faceMarks[face * marksOnFace + other];
    mark = dot(rival.xyz, point) > dot(mark.xyz, point) ? rival : mark;
  }
  vec2 place = vec2(dot(point, cross(mark.xyz, facePlanes[face].xyz)), dot(point, mark.xyz) - markLayout.y) / markLayout.x;
  vec2 kind = texelFetch(labelTable, ivec2(max(mark.w, 0.0), vRows.x + 0.5), 0).xy;
  // Neighbouring pixels may see other faces, so the level of detail cannot be left to the GPU.
  float texels = footprint / markLayout.x * float(textureSize(labelAtlas, 0).x) / labelColumns;
  vec4 label = textureLod(labelAtlas, inAtlas(kind.x, place), min(log2(texels), 4.5));
  vec3 color = kind.y > 0.5 ? label.rgb / max(label.a, 0.01) : vInk.rgb;
  float isInside = step(max(abs(place.x), abs(place.y)), LABEL_REACH) * step(0.0, mark.w);
  return vec4(color * color, mix(label.r, label.a, kind.y) * isInside);
}

/** The share of red, green and blue that gets out through a wall. Past the critical angle, none. */
vec3 escaping(vec3 ray, Wall wall, float blur) {
  vec3 refraction = REFRACTION + DISPERSION * vec3(-1.0, 0.0, 1.0);
  vec3 cosineSquared = 1.0 - refraction * refraction * (1.0 - pow2(dot(ray, wall.normal)));
  return 0.95 * smoothstep(-blur, 0.22 + blur, cosineSquared);
}

/** The way that it goes on. Unlike refract(), this has an answer at every angle. */
vec3 bendOut(vec3 ray, Wall wall) {
  float cosine = max(dot(ray, wall.normal), 0.0);
  float bent = sqrt(max(1.0 - REFRACTION * REFRACTION * (1.0 - cosine * cosine), 0.02));
  return normalize(REFRACTION * ray + (bent - REFRACTION * cosine) * wall.normal);
}
`
