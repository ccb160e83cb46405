import type { Color, Step } from "../api/types";
import { svg } from "../dom";
import { centreOf } from "./geometry";

export interface Arrow extends Step {
  tone: "danger" | "advice" | "engine";
}

/** For an SVG in which a square is one unit. */
export function drawArrow({ from, to, tone }: Arrow, bottom: Color): SVGElement {
  const start = centreOf(from, bottom);
  const end = centreOf(to, bottom);
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - 0.1;
  const neck = tip - 0.38;
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return svg("path", {
    class: `arrow ${tone}`,
    "data-arrow": from + to,
    d: `M.25 -.08H${neck}V-.24L${tip} 0L${neck} .24V.08H.25z`,
    transform: `translate(${start.x} ${start.y}) rotate(${degrees})`,
  });
}
