import { later, useManifestText, type GameEntry } from '@parlour/react';
import { Rooms, type RoomFrameProps } from '@parlour/rooms-react';
import '@parlour/rooms-react/styles.css';
import type { ReactElement } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { siteUrl } from './base.ts';
import { SCHOOL_PAGES } from './routes.ts';
import { Page } from './page/page.tsx';
import { useText } from './text.ts';
import { Together } from './lobby/together.tsx';
import { useRoomsOffered } from './lobby/use-rooms-offered.ts';

const SchoolPage = later(async () => (await import('./school-page.tsx')).SchoolPage);

/** A room server marks the page, which spares asking it. The build draws the page for such a server. */
const isFromRoomServer = import.meta.env.SSR || 'rooms' in document.body.dataset;

function Frame({ game, button, isClass, children }: RoomFrameProps): ReactElement {
  const t = useText();
  const title = useManifestText(game?.manifest)?.name ?? t(isClass ? 'class' : 'together');
  return (
    <Page
      isStage
      hasSoundSwitch={!isClass}
      title={title}
      colours={game?.manifest.colours}
      actions={button}
    >
      {children}
    </Page>
  );
}

export function RoomPage({
  games,
  code,
}: {
  games: GameEntry[];
  code: string | null;
}): ReactElement {
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const offer = useRoomsOffered();
  const url = siteUrl;
  // Offline, the rooms' own screens keep trying.
  if ((offer === 'asking' && !isFromRoomServer) || offer === 'no-server') {
    return (
      <Frame game={null} button={null}>
        <Together offer={offer} />
      </Frame>
    );
  }
  if (code && SCHOOL_PAGES.includes(code)) {
    return <SchoolPage key={code} page={code} {...{ url, games }} />;
  }
  return (
    <Rooms
      {...{ url, games, code, Frame }}
      onCodeChange={(next) => navigate(next ? `/room/${next}` : '/room', { replace: true })}
      linkTo={(own) => `${url}/room/${own}`}
      projector={search.has('projector')}
      projectorLinkTo={(own) => `${url}/room/${own}?projector`}
    />
  );
}
