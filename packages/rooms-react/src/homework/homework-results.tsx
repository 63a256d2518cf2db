import {
  Boundary,
  Button,
  Confirm,
  CopyLink,
  Dialog,
  later,
  Notice,
  useAsync,
  useExplanation,
} from '@parlour/react';
import { deleteHomework, homeworkResults, type HomeworkReport } from '@parlour/rooms/homework';
import { RefreshCw, Trash2 } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import { Fetched } from '../fetched.tsx';
import { GameName } from '../lobby/game-choice.tsx';
import { QrCode } from '../lobby/invite.tsx';
import { reachableLink } from '../lobby/link.ts';
import { useText } from '../text.ts';
import { SchoolPage, Sheet, useDay, useServer, type SchoolProps } from './page.tsx';
import { deletedAt, useSetHere } from './saved.ts';

const Results = later(async () => (await import('../results/results.tsx')).Results);

export interface HomeworkResultsProps extends SchoolProps {
  secret: string;
  /** The address of your page that shows `Homework` with that id. */
  linkTo: (id: string) => string;
  /** The address of this page. Keep the secret after the `#`, where no server logs it. */
  resultsLinkTo: (secret: string) => string;
}

function Report(
  props: HomeworkResultsProps & { report: HomeworkReport; onRefresh: () => void },
): ReactElement {
  const { url, games, secret, linkTo, resultsLinkTo, report, onRefresh } = props;
  const { homework, results, address } = report;
  const t = useText();
  const explain = useExplanation(t);
  const day = useDay();
  const server = useServer(props);
  const [setHere, remember] = useSetHere();
  const [step, setStep] = useState<'showing' | 'asking' | 'deleted' | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const entry = games.find(({ id }) => id === homework.game);
  const link = reachableLink(linkTo(homework.id), url, address);

  async function erase(): Promise<void> {
    setStep(null);
    const deleted = await deleteHomework(server, secret);
    if (deleted.ok || deleted.reason === 'no-such-homework') {
      remember(setHere.filter((each) => each.secret !== secret));
      setStep('deleted');
    } else {
      setRefusal(deleted.reason);
    }
  }

  if (step === 'deleted') {
    return <Sheet picture={<Trash2 />} title={t('homeworkDeleted')} />;
  }
  const actions = (
    <>
      <Button onClick={() => setStep('asking')}>
        <Trash2 />
        {t('deleteHomework')}
      </Button>
      <Button tone="primary" onClick={onRefresh}>
        <RefreshCw />
        {t('refresh')}
      </Button>
    </>
  );
  return (
    <Sheet
      className="parlour-class-desk"
      picture={entry && <entry.manifest.Icon />}
      title={entry ? <GameName game={entry} /> : homework.game}
      note={`${t('roundCount', { count: homework.rounds })} · ${t('due', { day: day(homework.dueAt) })}`}
      actions={actions}
    >
      {refusal && <Notice reason={refusal}>{explain(refusal)}</Notice>}
      <section className="parlour-homework-links" aria-label={t('invite')}>
        <div className="parlour-homework-qr">
          <QrCode url={link.url} label={t('homeworkQr')} />
          <Button onClick={() => setStep('showing')}>{t('showToClass')}</Button>
        </div>
        <div className="parlour-rooms-panel">
          <CopyLink label={t('classLink')} url={link.url} />
          {link.isLocal && <p className="parlour-rooms-note">{t('onlyHere')}</p>}
          <CopyLink
            label={t('secretLink')}
            url={reachableLink(resultsLinkTo(secret), url, address).url}
          />
          <p className="parlour-rooms-note">
            {t('secretLinkWhy', { day: day(deletedAt(homework.dueAt)) })}
          </p>
        </div>
      </section>
      <p className="parlour-rooms-note">{t('notAnExam')}</p>
      {results.children.length === 0 ? (
        <p>{t('nobodyBegun')}</p>
      ) : (
        <Boundary>
          <Results {...{ results, games }} opensOnAll />
        </Boundary>
      )}
      {step === 'showing' && (
        <Dialog
          className="parlour-homework-shown"
          title={t('homework')}
          onClose={() => setStep(null)}
        >
          <QrCode url={link.url} label={t('homeworkQr')} />
          <p>{link.url}</p>
        </Dialog>
      )}
      {step === 'asking' && (
        <Confirm
          title={t('deleteHomeworkTitle')}
          confirmLabel={t('deleteForGood')}
          onConfirm={() => void erase()}
          onCancel={() => setStep(null)}
        >
          {t('deleteHomeworkWhy')}
        </Confirm>
      )}
    </Sheet>
  );
}

/** The page behind a teacher's secret link: the link for the class, and what has been handed in. */
export function HomeworkResults(props: HomeworkResultsProps): ReactElement {
  const { secret } = props;
  const server = useServer(props);
  const asked = useAsync(
    useCallback(() => homeworkResults(server, secret.slice(0, 100)), [server, secret]),
  );
  return (
    <SchoolPage {...props}>
      <Fetched asked={asked}>
        {(report) => <Report {...props} report={report} onRefresh={asked.retry} />}
      </Fetched>
    </SchoolPage>
  );
}
