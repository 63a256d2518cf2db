import { COUNTERS, ELEMENTS, type MagicElement } from '@parlour/magic-combat';
import type { ReactElement } from 'react';
import { ARROWS, type Highlight, type Highlights } from './highlights.ts';

type Point = [x: number, y: number];

// In hundredths of the circle's box.
const RING = 41;
const NODE = 9.8;
const HEAD = 3.4;

export function placeOf(element: MagicElement): Point {
  const angle = (ELEMENTS.indexOf(element) / ELEMENTS.length) * 2 * Math.PI;
  return [50 + RING * Math.sin(angle), 50 - RING * Math.cos(angle)];
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** Arrows bow inwards to clear the nodes between their ends, and a mutual pair bows apart. */
function shapeOf(from: MagicElement, to: MagicElement): { line: string; head: string } {
  const [start, end] = [placeOf(from), placeOf(to)];
  const middle: Point = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
  const apart = COUNTERS[to].includes(from) ? 0.075 : 0;
  const bend: Point = [
    50 + (middle[0] - 50) * 0.62 + (end[1] - start[1]) * apart * 1.4,
    50 + (middle[1] - 50) * 0.62 - (end[0] - start[0]) * apart * 1.4,
  ];
  const tip = towards(end, bend, NODE);
  const [x, y] = towards(end, bend, NODE + HEAD);
  const [wingX, wingY] = [(tip[1] - y) * 0.5, (x - tip[0]) * 0.5];
  return {
    line: `M${towards(start, bend, NODE)}Q${bend} ${x},${y}`,
    head: `M${tip}L${x + wingX},${y + wingY} ${x - wingX},${y - wingY}Z`,
  };
}

function Arrow(props: { line: string; head: string; kind?: Highlight }): ReactElement {
  const { line, head, kind } = props;
  return (
    <g className="parlour-combat-arrow" data-kind={kind}>
      {/* One that works both ways is the threat's dashes over the advantage's line. */}
      <path d={line} fill="none" data-kind={kind === 'double-edged' ? 'advantage' : kind} />
      {kind === 'double-edged' && <path d={line} fill="none" data-kind="threat" />}
      <path d={head} stroke="none" />
    </g>
  );
}

export function Arrows({ highlights }: { highlights: Highlights | null }): ReactElement {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <g fill="none" stroke="currentColor" strokeWidth="0.2" opacity="0.4">
        <circle cx="50" cy="50" r={RING + 1.5} />
        <circle cx="50" cy="50" r={RING - 1.5} />
        <circle cx="50" cy="50" r={RING} strokeWidth="1.2" strokeDasharray=".3 1.2" />
      </g>
      {ARROWS.map(({ from, to }) => (
        <Arrow key={from + to} {...shapeOf(from, to)} kind={highlights?.arrow(from, to)} />
      ))}
    </svg>
  );
}

/** A legend's sample. */
export function SampleArrow({ kind }: { kind: Highlight }): ReactElement {
  return (
    <svg viewBox="0 0 10 5" width="32" height="16" aria-hidden="true">
      <Arrow line="M0 2.5h7" head="M10 2.5 6.6.8v3.4Z" kind={kind} />
    </svg>
  );
}
