// What planar.py asks of GEOS. A shape is its address in GEOS's memory, and lists cross as text, which is quickest.
const [LINE, POLYGON, FIRST_COLLECTION, COLLECTION] = [1, 3, 4, 7];

export async function geometry(initGeos) {
  let failure;
  const geos = await initGeos({ errorHandler: (message) => (failure = message), noticeHandler() {} });
  const memory = geos.Module;
  const scratch = memory._malloc(32);
  const doubles = (at, count) => memory.HEAPF64.subarray(at / 8, at / 8 + count);

  function call(name, ...given) {
    failure = null;
    const result = geos[`GEOS${name}`](...given);
    if (failure) throw new Error(failure);
    return result;
  }

  function borrowing(bytes, use) {
    const at = memory._malloc(bytes || 8);
    try {
      return use(at);
    } finally {
      memory._free(at);
    }
  }

  function sequence(points) {
    return borrowing(points.length * 16, (at) => {
      doubles(at, points.length * 2).set(points.flat());
      return call("CoordSeq_copyFromBuffer", at, points.length, 0, 0);
    });
  }

  function read(points) {
    call("CoordSeq_getSize", points, scratch);
    const count = memory.getValue(scratch, "i32");
    return borrowing(count * 16, (at) => (call("CoordSeq_copyToBuffer", points, at, 0, 0), [...doubles(at, count * 2)]));
  }

  // As shapely closes a ring, and pads it to four points.
  function closed(points) {
    if (points.length && String(points[0]) !== String(points.at(-1))) points.push(points[0]);
    while (points.length && points.length < 4) points.push(points[0]);
    return points;
  }

  const makers = {
    point: (points) => call("Geom_createPointFromXY", ...points[0]),
    line: (points) => call("Geom_createLineString", sequence(points)),
    ring: (points) => call("Geom_createLinearRing", sequence(closed(points))),
    polygon: (points) => call("Geom_createPolygon", makers.ring(points), 0, 0),
  };
  const kind = (shape) => call("GeomTypeId", shape);
  const free = (shape) => geos.GEOSGeom_destroy(shape);
  const measure = (name, ...given) => (call(name, ...given, scratch), doubles(scratch, 1)[0]);
  const points = (shape) => read(call("Geom_getCoordSeq", kind(shape) === POLYGON ? call("GetExteriorRing", shape) : shape));
  const distance = (a, b) => (call("isEmpty", a) || call("isEmpty", b) ? NaN : measure("Distance", a, b));

  function parts(shape, wanted) {
    if (kind(shape) < FIRST_COLLECTION) return kind(shape) === wanted && !call("isEmpty", shape) ? [shape] : [];
    return Array.from({ length: call("GetNumGeometries", shape) }, (_, i) => parts(call("GetGeometryN", shape, i), wanted)).flat();
  }

  return {
    call,
    free,
    measure,
    distance,
    shape: (name, text) => makers[name](JSON.parse(text)),
    points: (shape) => JSON.stringify(call("isEmpty", shape) ? [] : points(shape)),
    rims: (shape) => JSON.stringify(parts(shape, POLYGON).map(points)),
    lines: (shape) => JSON.stringify(parts(shape, LINE).map(points)),
    isSolid: (shape) => kind(shape) === POLYGON && call("GetNumInteriorRings", shape) === 0,

    box(shape) {
      if (call("isEmpty", shape)) return "nan nan nan nan";
      call("Geom_getExtent", shape, scratch, scratch + 8, scratch + 16, scratch + 24);
      return doubles(scratch, 4).join(" ");
    },

    distances(shape, text) {
      const spots = JSON.parse(text).map((point) => makers.point([point]));
      const found = spots.map((spot) => distance(shape, spot));
      spots.forEach(free);
      return found.join(" ");
    },

    nearest(a, b) {
      const ends = call("NearestPoints", a, b);
      const text = JSON.stringify(ends ? read(ends) : []);
      if (ends) geos.GEOSCoordSeq_destroy(ends);
      return text;
    },

    those(text, test, other, ...given) {
      const passes = (shape) => !call("isEmpty", shape) && !call("isEmpty", other) && call(test, other, shape, ...given);
      return JSON.stringify(JSON.parse(text).flatMap((shape, i) => (passes(shape) ? [i] : [])));
    },

    collect(text) {
      const copies = JSON.parse(text).map((shape) => call("Geom_clone", shape));
      return borrowing(copies.length * 4, (at) => {
        copies.forEach((copy, i) => memory.setValue(at + i * 4, copy, "i32"));
        return call("Geom_createCollection", COLLECTION, at, copies.length);
      });
    },

    fault(shape) {
      const reason = call("isValidReason", shape);
      const text = memory.UTF8ToString(reason);
      geos.GEOSFree(reason);
      return text;
    },
  };
}
