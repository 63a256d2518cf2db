/** The physics is stated per frame at 60 Hz, and solved for any moment, so every screen agrees. */
const FRAME_MS = 1000 / 60;
const GRAVITY = 0.06;
const DRAG = 0.985;
const BURSTS = 17;
const LAST_BURST_MS = 7200;

export const SPARK_LIFE_MS = 1800;
export const SHOW_MS = LAST_BURST_MS + SPARK_LIFE_MS;

interface Spark {
  /** Pixels a frame, at the burst. */
  vx: number;
  vy: number;
  radius: number;
}

export interface Burst {
  at: number;
  /** As fractions of the sky. */
  x: number;
  y: number;
  hue: number;
  sparks: Spark[];
}

export function planBursts(random: () => number): Burst[] {
  return Array.from({ length: BURSTS }, (_, index) => ({
    at: (index / (BURSTS - 1)) * LAST_BURST_MS,
    x: 0.15 + random() * 0.7,
    y: 0.15 + random() * 0.45,
    // The golden angle keeps neighbouring bursts apart in colour.
    hue: (index * 137.5 + 45) % 360,
    sparks: Array.from({ length: 80 + Math.floor(random() * 41) }, () => {
      const angle = random() * Math.PI * 2;
      const speed = 1 + Math.sqrt(random()) * 3.2;
      return {
        vx: Math.cos(angle) * speed,
        vy: Math.sin(angle) * speed,
        radius: 1 + random() * 1.2,
      };
    }),
  }));
}

/** After that long, a spark has gone `reach` times its first speed, and fallen `drop` pixels. */
export function flight(ms: number): { reach: number; drop: number } {
  const frames = ms / FRAME_MS;
  const reach = (1 - DRAG ** frames) / (1 - DRAG);
  return { reach, drop: (GRAVITY * (frames - reach)) / (1 - DRAG) };
}
