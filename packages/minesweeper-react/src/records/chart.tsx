import { useLanguage } from '@parlour/react';
import type { ReactElement } from 'react';
import { useText } from '../text.ts';

const MOST_WINS = 50;
const [WIDTH, HEIGHT, LEFT, EDGE] = [360, 120, 38, 10];

/** Half the height of the chart, in round seconds. */
function halfFor(slowest: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(slowest / 2, 1)));
  return Math.max(Math.ceil(slowest / unit) * (unit / 2), 0.5);
}

/** The latest wins as dots, and the best time so far as a line. */
export function Chart({ seconds }: { seconds: number[] }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const shown = seconds.slice(-MOST_WINS);
  const half = halfFor(Math.max(...shown));
  const x = (place: number): number =>
    LEFT + ((place + 0.5) / shown.length) * (WIDTH - LEFT - EDGE);
  const y = (time: number): number => HEIGHT - EDGE - (time / half / 2) * (HEIGHT - 2 * EDGE);
  const line = shown.map((_, place) => {
    const best = y(Math.min(...seconds.slice(0, seconds.length - shown.length + place + 1)));
    return place === 0 ? `M${x(0)} ${best}` : `H${x(place)}V${best}`;
  });
  const caption = t('chart', { count: shown.length });
  return (
    <figure className="parlour-ms-chart">
      <svg
        className="parlour-ms-well"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={caption}
      >
        {[0, half, 2 * half].map((time) => (
          <g key={time}>
            <line x1={LEFT} x2={WIDTH - EDGE} y1={y(time)} y2={y(time)} />
            <text x={LEFT - 5} y={y(time) + 4} textAnchor="end">
              {time.toLocaleString(language)}
            </text>
          </g>
        ))}
        <path d={line.join('')} />
        {shown.map((time, place) => (
          <circle key={place} cx={x(place)} cy={y(time)} r="3" />
        ))}
      </svg>
      <figcaption aria-hidden="true">{caption}</figcaption>
    </figure>
  );
}
