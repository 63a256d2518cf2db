import { useEffect, useRef, useState, type HTMLAttributes } from 'react';
import { listen } from '../browser.ts';

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const EDGES = ['n', 's', 'e', 'w', 'ne', 'nw', 'se', 'sw'] as const;

const LEAST = { width: 450, height: 600 };
/** As shares of the viewport. These win over the least size. */
const MOST = { width: 0.9, height: 0.8 };
/** On a laptop the least height would be the most, so there the window may shrink to this share. */
const SHORTEST = 2 / 3;
const NARROWEST_DESKTOP = 768;
const LEAST_TOP = 50;
/** So much of the header stays in reach. */
const GRIP = 60;

const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

const sized = ({ width, height }: typeof LEAST): typeof LEAST => ({
  width: clamp(width, LEAST.width, innerWidth * MOST.width),
  height: clamp(height, Math.min(LEAST.height, innerHeight * SHORTEST), innerHeight * MOST.height),
});

const isDesktop = (): boolean => innerWidth >= NARROWEST_DESKTOP;

function centred(): Box {
  const { width, height } = sized(isDesktop() ? LEAST : { width: innerWidth, height: innerHeight });
  const top = Math.max(LEAST_TOP, (innerHeight - height) / 2);
  return { width, height, left: (innerWidth - width) / 2, top };
}

const inReach = (box: Box): Box => ({
  ...sized(box),
  left: clamp(box.left, 2 * GRIP - box.width / 2, innerWidth - 2 * GRIP),
  top: clamp(box.top, 0, innerHeight - GRIP),
});

/** With no edge the window moves. With one, the opposite edge stays where it is. */
function pulled(box: Box, edge: string, dx: number, dy: number): Box {
  const along = (less: string, more: string, by: number, start: number): number =>
    edge.includes(less) ? Math.min(-by, Math.max(start, 0)) : edge.includes(more) ? by : 0;
  const { width, height } = sized({
    width: box.width + along('w', 'e', dx, box.left),
    height: box.height + along('n', 's', dy, box.top),
  });
  const left = box.left + (edge ? (edge.includes('w') ? box.width - width : 0) : dx);
  const top = box.top + (edge ? (edge.includes('n') ? box.height - height : 0) : dy);
  return { width, height, left, top };
}

interface Placement {
  /** A guide that has the page to itself needs none, and so can be drawn on a server. */
  box?: Box;
  isMovable: boolean;
  /** Props for the header, or with an edge for that edge's handle. */
  grip(edge?: string): HTMLAttributes<HTMLElement>;
}

/** Where the window lies: centred, until a pointer drags or resizes it. */
export function usePlacement(standalone?: boolean): Placement {
  const [chosen, setChosen] = useState<Box | null>(null);
  const [, setViewport] = useState({});
  const held = useRef<{ x: number; y: number; box: Box } | null>(null);
  useEffect(() => listen(window, { resize: () => setViewport({}) }), []);
  const isMovable = !standalone && isDesktop();
  const box = standalone ? undefined : chosen && isMovable ? inReach(chosen) : centred();

  const grip: Placement['grip'] = (edge = '') => ({
    onPointerDown({ target, currentTarget, button, pointerId, clientX: x, clientY: y }) {
      if (box && isMovable && button === 0 && !(target as Element).closest('button')) {
        currentTarget.setPointerCapture(pointerId);
        held.current = { x, y, box };
      }
    },
    onPointerMove({ clientX, clientY }) {
      const from = held.current;
      if (from) {
        setChosen(pulled(from.box, edge, clientX - from.x, clientY - from.y));
      }
    },
    onLostPointerCapture: () => (held.current = null),
  });
  return { box, isMovable, grip };
}
