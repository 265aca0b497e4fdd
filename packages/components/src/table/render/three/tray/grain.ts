import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three'
import { scatter } from '../../../effects/scatter'

// The fine detail of felt and wood, as a small tile that is drawn once. Looking it up costs less than
// working out noise for each pixel, and its mipmaps keep it from shimmering at any size.

/** A power of two, so that a mask wraps a place round the tile. */
const SIDE = 256
const CHANNELS = { fibres: 0, rings: 1, pores: 2, speckle: 3 }

/** Lengths are in texels. A fibre turns by up to `curl` radians at each. */
const FIBRES = { count: 1900, length: 18, curl: 0.35, contrast: 55 }
const RINGS = { count: 18, unevenness: 0.42 }
const PORES = { count: 1700, longest: 7 }

type Tile = Uint8ClampedArray<ArrayBuffer>

const indexOf = (x: number, y: number): number => 4 * ((y & (SIDE - 1)) * SIDE + (x & (SIDE - 1)))

/** Also the ground that the fibres lie on. */
function drawSpeckle(tile: Tile): void {
  let state = 1
  for (let at = 0; at < tile.length; at += 4) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0
    tile[at + CHANNELS.speckle] = state >>> 24
    tile[at + CHANNELS.fibres] = 87 + (state >>> 26)
  }
}

/** Curled hairs that lie every way, most of them lighter than the cloth. */
function drawFibres(tile: Tile): void {
  for (let fibre = 0; fibre < FIBRES.count; fibre++) {
    let x = SIDE * scatter(fibre, 0)
    let y = SIDE * scatter(fibre, 1)
    const heading = 2 * Math.PI * scatter(fibre, 2)
    const curl = FIBRES.curl * (2 * scatter(fibre, 3) - 1)
    const shade = FIBRES.contrast * (1.6 * scatter(fibre, 4) - 0.5)
    for (let step = 0; step < FIBRES.length; step++) {
      const angle = heading + curl * step * (1 - step / FIBRES.length)
      x += Math.cos(angle)
      y += Math.sin(angle)
      tile[indexOf(x, y) + CHANNELS.fibres] += shade
    }
  }
}

/** Along x, years of growth: each darkens slowly through its summer, and ends sharply. */
function drawRings(tile: Tile): void {
  const startOf = (ring: number): number =>
    Math.round((SIDE / RINGS.count) * (ring + RINGS.unevenness * 2 * scatter(ring % RINGS.count)))
  for (let ring = 0; ring < RINGS.count; ring++) {
    const start = startOf(ring)
    const width = startOf(ring + 1) - start
    const darkest = 110 + 100 * scatter(ring, 5)
    const ground = 45 * scatter(ring, 6)
    for (let x = 0; x < width; x++) {
      const darkness = ground + darkest * ((x + 1) / width) ** 2.5
      for (let y = 0; y < SIDE; y++) tile[indexOf(start + x, y) + CHANNELS.rings] = darkness
    }
  }
}

/** Short dashes along y. */
function drawPores(tile: Tile): void {
  for (let pore = 0; pore < PORES.count; pore++) {
    const x = SIDE * scatter(pore, 7)
    const y = SIDE * scatter(pore, 8)
    const size = scatter(pore, 9)
    for (let step = 0; step < size * PORES.longest; step++) {
      tile[indexOf(x, y + step) + CHANNELS.pores] = 100 + 155 * size
    }
  }
}

let drawn: Tile | undefined

function drawTile(): Tile {
  const tile = new Uint8ClampedArray(4 * SIDE * SIDE)
  for (const draw of [drawSpeckle, drawFibres, drawRings, drawPores]) draw(tile)
  return tile
}

/** Red is felt's fibres, green is wood's rings, blue is its pores, and alpha is plain noise. */
export function createGrain(): DataTexture {
  drawn ??= drawTile()
  const texture = new DataTexture(new Uint8Array(drawn.buffer), SIDE, SIDE)
  texture.wrapS = RepeatWrapping
  texture.wrapT = RepeatWrapping
  texture.magFilter = LinearFilter
  texture.minFilter = LinearMipmapLinearFilter
  texture.generateMipmaps = true
  texture.needsUpdate = true
  return texture
}
