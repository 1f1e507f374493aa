// Puts one of painter.py's drawings on a canvas: a layer of a board, or a picture to download.
const FONTS = { plain: "", bold: "bold ", italic: "italic " };

export function paint(pen, { shapes, view: [left, top, scale, width, height], ratio, paper, dash, face }, { opaque = false } = {}) {
  const pixel = ([x, y]) => [(x - left) * scale, (top - y) * scale];
  const trace = (points) => points.forEach((point, i) => pen[i ? "lineTo" : "moveTo"](...pixel(point)));

  function ink(strokeStyle, lineWidth, dashed) {
    Object.assign(pen, { strokeStyle, lineWidth }).setLineDash(dashed ? dash : []);
    return pen;
  }

  const painters = {
    Area(points, stroke, thickness, dashed, fill, opacity) {
      trace(points);
      pen.closePath();
      if (fill) Object.assign(pen, { fillStyle: fill, globalAlpha: opacity }).fill();
      pen.globalAlpha = 1;
      if (stroke) ink(stroke, thickness, dashed).stroke();
    },
    Lines(strands, stroke, thickness, dashed) {
      strands.forEach(trace);
      if (stroke) ink(stroke, thickness, dashed).stroke();
    },
    Label(at, text, colour, size, align, style, nudge, halo) {
      const [x, y] = pixel(at);
      const place = [x + nudge[0], y - nudge[1] + size * 0.35];
      Object.assign(pen, { font: `${FONTS[style]}${size}px ${face}`, textAlign: align, fillStyle: colour });
      if (halo) ink(`${paper}cc`, 3, false).strokeText(text, ...place);
      pen.fillText(text, ...place);
    },
  };

  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  Object.assign(pen, { lineJoin: "round", lineCap: "round", fillStyle: paper });
  pen[opaque ? "fillRect" : "clearRect"](0, 0, width + 1, height + 1);
  for (const [kind, fields] of shapes) {
    pen.beginPath();
    painters[kind](...fields);
  }
}
