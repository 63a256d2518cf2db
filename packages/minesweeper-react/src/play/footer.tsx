import { Boundary, IconButton, later } from '@parlour/react';
import { Flag, Lightbulb, Percent } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { OverviewProps } from '../board/overview.tsx';
import { useText } from '../text.ts';
import type { Aids } from '../coach/use-aids.ts';

const ZoomButtons = later(async () => (await import('../board/zooming.tsx')).ZoomButtons);
const Overview = later(async () => (await import('../board/overview.tsx')).Overview);

interface PlayFooterProps {
  flagMode: boolean;
  onFlagMode: (flagMode: boolean) => void;
  /** Shown in place of the line on how to flag. */
  note?: string;
  /** Given where the board pans. */
  panning?: OverviewProps;
  aids?: Aids;
}

export const PlayFooter = memo(function PlayFooter({
  flagMode,
  onFlagMode,
  note,
  panning,
  aids,
}: PlayFooterProps): ReactElement {
  const t = useText();
  return (
    <div className="parlour-ms-footer">
      {aids && (
        <>
          <IconButton label={t('hint')} onClick={aids.nextHint}>
            <Lightbulb />
          </IconButton>
          <IconButton label={t('odds')} aria-pressed={aids.showsOdds} onClick={aids.toggleOdds}>
            <Percent />
          </IconButton>
        </>
      )}
      <p className="parlour-ms-status">
        {note ?? (
          <>
            <span data-for="touch">{t(flagMode ? 'holdToReveal' : 'holdToFlag')}</span>
            <span data-for="mouse">{t(flagMode ? 'clickToReveal' : 'clickToFlag')}</span>
          </>
        )}
      </p>
      <Boundary fallback={null}>
        {panning && (
          <>
            <Overview {...panning} />
            <ZoomButtons zoom={panning.zoom} />
          </>
        )}
      </Boundary>
      <IconButton
        label={t('flagMode')}
        aria-pressed={flagMode}
        onClick={() => onFlagMode(!flagMode)}
      >
        <Flag />
      </IconButton>
    </div>
  );
});
