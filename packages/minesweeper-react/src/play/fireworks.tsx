import { listen } from '@parlour/react';
import { useEffect, useRef, type ReactElement } from 'react';
import { flight, planBursts, SHOW_MS, SPARK_LIFE_MS, type Burst } from './sparks.ts';

/** Halo, glow and core. */
const LAYERS = [
  { size: 5, alpha: 0.12, light: 55 },
  { size: 2.4, alpha: 0.45, light: 58 },
  { size: 1, alpha: 1, light: 88 },
];

function drawBurst(pen: CanvasRenderingContext2D, burst: Burst, age: number): void {
  const { reach, drop } = flight(age);
  const x = burst.x * pen.canvas.clientWidth;
  const y = burst.y * pen.canvas.clientHeight + drop;
  const fade = 1 - (age / SPARK_LIFE_MS) ** 2;
  for (const { size, alpha, light } of LAYERS) {
    pen.fillStyle = `hsl(${burst.hue} 100% ${light}% / ${alpha * fade})`;
    pen.beginPath();
    for (const { vx, vy, radius } of burst.sparks) {
      pen.moveTo(x + vx * reach + radius * size, y + vy * reach);
      pen.arc(x + vx * reach, y + vy * reach, radius * size, 0, Math.PI * 2);
    }
    pen.fill();
  }
}

/** The show for a win. It ends by itself, or at a tap anywhere on its parent. */
export function Fireworks({ onEnd }: { onEnd: () => void }): ReactElement {
  const sky = useRef<HTMLCanvasElement>(null);
  const end = useRef(onEnd);
  useEffect(() => {
    end.current = onEnd;
  });

  useEffect(() => {
    const canvas = sky.current;
    const pen = canvas?.getContext('2d');
    if (!canvas?.parentElement || !pen) {
      return;
    }
    const bursts = planBursts(Math.random);
    const scale = Math.min(devicePixelRatio, 2);
    let began: number | undefined;
    let frame = requestAnimationFrame(function draw(now) {
      const elapsed = now - (began ??= now);
      if (elapsed >= SHOW_MS) {
        end.current();
        return;
      }
      // Setting the size clears the canvas, and follows a turn of the phone.
      canvas.width = canvas.clientWidth * scale;
      canvas.height = canvas.clientHeight * scale;
      pen.scale(scale, scale);
      pen.globalCompositeOperation = 'lighter';
      for (const burst of bursts) {
        const age = elapsed - burst.at;
        if (age >= 0 && age < SPARK_LIFE_MS) {
          drawBurst(pen, burst, age);
        }
      }
      frame = requestAnimationFrame(draw);
    });
    // The winning tap's own click comes after this mounts, so only a fresh press counts.
    let isPressed = false;
    const stop = listen(canvas.parentElement, {
      pointerdown() {
        isPressed = true;
      },
      click({ target }: MouseEvent) {
        // Ending the show takes the result's buttons away, before React has heard of their click.
        if (isPressed && !(target as Element).closest('[aria-haspopup], dialog')) {
          end.current();
        }
      },
    });
    return () => {
      cancelAnimationFrame(frame);
      stop();
    };
  }, []);

  return (
    <>
      <canvas ref={sky} className="parlour-ms-fireworks" aria-hidden="true" />
    </>
  );
}
