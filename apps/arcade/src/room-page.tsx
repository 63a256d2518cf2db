import { later, useManifestText, type GameEntry } from '@parlour/react';
import { Rooms, type RoomFrameProps } from '@parlour/rooms-react';
import '@parlour/rooms-react/styles.css';
import type { ReactElement } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { base } from './base.ts';
import { Page } from './page/page.tsx';
import { useText } from './text.ts';
import { Together } from './lobby/together.tsx';
import { useRoomsOffered } from './lobby/use-rooms-offered.ts';

const SchoolPage = later(async () => (await import('./school-page.tsx')).SchoolPage);

/** None of these can be a room's code. */
const SCHOOL_PAGES = ['teach', 'homework', 'results'];

function Frame({ game, button, children }: RoomFrameProps): ReactElement {
  const t = useText();
  const title = useManifestText(game?.manifest)?.name ?? t('together');
  return (
    <Page isStage title={title} colours={game?.manifest.colours} actions={button}>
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
  const url = location.origin + base;
  // Offline, the rooms' own screens keep trying.
  if (offer === 'asking' || offer === 'no-server') {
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
