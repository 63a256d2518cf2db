import type { GameEntry } from '@parlour/react';
import { Homework, HomeworkResults, TeacherDesk } from '@parlour/rooms-react/school';
import type { ReactElement } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Page } from './page/page.tsx';
import { useText } from './text.ts';

interface SchoolPageProps {
  page: string;
  url: string;
  games: GameEntry[];
}

export function SchoolPage({ page, url, games }: SchoolPageProps): ReactElement {
  const t = useText();
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const secret = useLocationProperty(() => location.hash.slice(1));
  const school = { url, games };
  const back = page === 'results' ? { href: '/room/teach', label: t('teachers') } : undefined;
  return (
    <Page isStage title={t(page === 'teach' ? 'teachers' : 'homework')} back={back}>
      {page === 'teach' && (
        <TeacherDesk
          {...school}
          onClass={(code) => navigate(`/room/${code}`)}
          onHomework={(own) => navigate(`/room/results#${own}`)}
        />
      )}
      {page === 'homework' && <Homework {...school} id={search.get('id') ?? ''} />}
      {page === 'results' && (
        <HomeworkResults
          {...{ ...school, secret }}
          linkTo={(id) => `${url}/room/homework?id=${id}`}
          resultsLinkTo={(own) => `${url}/room/results#${own}`}
        />
      )}
    </Page>
  );
}
