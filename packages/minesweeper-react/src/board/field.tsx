import { Boundary, later } from '@parlour/react';
import { type ReactElement, type ReactNode } from 'react';
import type { Layout } from './layout.ts';
import { PANNING_CELL, type Zoom } from './use-zoom.ts';

const Pinch = later(async () => (await import('./zooming.tsx')).Pinch);

interface FieldProps {
  layout: Layout;
  zoom: Zoom;
  children: ReactNode;
}

/** The sunken panel round the board. A board too large for it pans and zooms inside. */
export function Field({ layout, zoom, children }: FieldProps): ReactElement {
  const { pans, field, columns, rows } = layout;
  const { port, cell } = zoom;
  return (
    <div className="parlour-ms-field">
      <div
        ref={port}
        className="parlour-ms-port"
        data-pans={pans ? '' : undefined}
        style={pans ? field : undefined}
      >
        <div style={pans ? { width: columns * cell, height: rows * cell } : undefined}>
          <div style={pans ? { scale: String(cell / PANNING_CELL) } : undefined}>{children}</div>
        </div>
      </div>
      <Boundary fallback={null}>{pans && <Pinch port={port} zoom={zoom} />}</Boundary>
    </div>
  );
}
