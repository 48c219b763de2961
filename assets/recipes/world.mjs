// Packs Natural Earth's 1:50m countries into world.bin, whose layout is described
// in ../world.go. Run it through make.sh.
import { readFileSync, writeFileSync } from "node:fs";
import { feature } from "topojson-client";
import { topology } from "topojson-server";

/** @typedef {[number, number][]} Ring longitudes and latitudes */

/** The inner German border, from the Baltic to the Czechoslovak frontier. @type {Ring} */
const innerGermanBorder = [
  [10.9, 53.96], [10.76, 53.8], [10.94, 53.66], [10.6, 53.37], [11.0, 53.2], [11.56, 53.04],
  [11.3, 52.88], [10.77, 52.84], [10.94, 52.5], [11.07, 52.2], [10.96, 52.06], [10.6, 52.0],
  [10.68, 51.63], [10.37, 51.57], [9.94, 51.38], [10.22, 51.17], [10.03, 50.99], [9.88, 50.64],
  [10.06, 50.64], [10.4, 50.4], [10.72, 50.22], [10.74, 50.36], [11.13, 50.36], [11.25, 50.27],
  [11.3, 50.49], [11.53, 50.38], [11.92, 50.42], [12.1, 50.31],
];

const atlas = JSON.parse(readFileSync("node_modules/world-atlas/countries-50m.json", "utf8"));

/** @type {Map<string, Ring[][]>} */
const territories = new Map();
for (const { properties, geometry } of feature(atlas, atlas.objects.countries).features) {
  const polygons = geometry.type === "Polygon" ? [geometry.coordinates] : geometry.coordinates;
  if (properties.name !== "Antarctica") {
    territories.set(properties.name, polygons.map((rings) => rings.map(unwrap)));
  }
}

/** Carries a ring that crosses the antimeridian on past 180° east. @param {Ring} ring */
function unwrap(ring) {
  const crosses = ring.some(([x], i) => i > 0 && Math.abs(x - ring[i - 1][0]) > 180);
  return ring.map(([x, y]) => [crosses && x < 0 ? x + 360 : x, y]);
}

/** Removes and returns the polygons of a territory that lie wholly in a box. */
function take(name, west, south, east, north) {
  const inside = ([ring]) => ring.every(([x, y]) => x > west && x < east && y > south && y < north);
  const all = territories.get(name);
  territories.set(name, all.filter((p) => !inside(p)));
  return all.filter(inside);
}

function divideGermany() {
  const islands = take("Germany", 11.4, 53.5, 15, 55);
  const rest = territories.get("Germany").sort((a, b) => b[0].length - a[0].length);
  const ring = rest.shift()[0].slice(0, -1);
  const nearest = ([x, y]) => {
    const distances = ring.map((p) => Math.hypot(p[0] - x, p[1] - y));
    return distances.indexOf(Math.min(...distances));
  };
  const walk = (from, to) => [...ring, ...ring].slice(from, (to < from ? to + ring.length : to) + 1);
  const north = nearest(innerGermanBorder[0]);
  const south = nearest(innerGermanBorder.at(-1));
  const border = innerGermanBorder.slice(1, -1);
  // Outer rings run clockwise, so the way from north to south is the eastern one.
  const east = [...walk(north, south), ...border.toReversed(), ring[north]];
  const west = [...walk(south, north), ...border, ring[south]];
  territories.delete("Germany");
  territories.set("East Germany", [[east], ...islands]);
  territories.set("West Germany", [[west], ...rest]);
}

divideGermany();
territories.get("Ukraine").push(...take("Russia", 32, 44, 37, 46.5));
territories.set("French Guiana", take("France", -56, 1, -50, 7));

const hundredths = (polygons) => polygons.map((p) => p.map((r) => r.map((xy) => xy.map((v) => Math.round(v * 100)))));
const packed = topology(Object.fromEntries(
  [...territories].map(([name, polygons]) => [name, { type: "MultiPolygon", coordinates: hundredths(polygons) }]),
));

const bytes = [];
/** Appends a zigzag varint. @param {number} n */
function put(n) {
  let u = n < 0 ? -2 * n - 1 : 2 * n;
  for (; u >= 128; u >>= 7) bytes.push(u & 127 | 128);
  bytes.push(u);
}
/** Appends a list's length, then its items. */
function list(items, putItem) {
  put(items.length);
  items.forEach(putItem);
}

list(packed.arcs, (arc) => list(arc, ([x, y], i) => {
  const [x0, y0] = arc[i - 1] ?? [0, 0];
  put(x - x0);
  put(y - y0);
}));
list(Object.entries(packed.objects), ([name, { arcs }]) => {
  list([...name], (letter) => put(letter.codePointAt(0)));
  list(arcs, (polygon) => list(polygon, (ring) => list(ring, (arc) => put(arc))));
});
writeFileSync(process.argv[2], Buffer.from(bytes));
