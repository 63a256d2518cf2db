import { type Book, type Overlay, type Step } from '@parlour/book';
import { IconButton } from '@parlour/react';
import { ALargeSmall, ArrowLeft, Headphones, Keyboard, List, Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { onPlainClick, type LinkTarget } from '../links.ts';
import { useText } from '../text.ts';

export function BackLink({ href, go }: LinkTarget): ReactElement {
  const label = useText()('back');
  return (
    <a
      className="parlour-button"
      data-tone="quiet"
      data-icon=""
      href={href}
      aria-label={label}
      title={label}
      onClick={onPlainClick(go)}
    >
      <ArrowLeft />
    </a>
  );
}

interface BarProps {
  book: Book;
  percent: number;
  back?: LinkTarget;
  ownsPage: boolean;
  isAloud: boolean;
  take(step: Step): void;
  toggleAloud(): void;
}

export function Bar({
  book,
  percent,
  back,
  ownsPage,
  isAloud,
  take,
  toggleAloud,
}: BarProps): ReactElement {
  const t = useText();
  const opener = (overlay: Overlay, label: string, icon: ReactElement): ReactElement => (
    <IconButton
      label={label}
      tone="quiet"
      aria-haspopup="dialog"
      data-opens={overlay}
      onClick={() => take({ type: 'toggle', overlay })}
    >
      {icon}
    </IconButton>
  );
  const [Header, Name] = ownsPage ? (['header', 'h1'] as const) : (['div', 'h2'] as const);
  return (
    <Header className="parlour-book-bar" data-controls="">
      {back && <BackLink {...back} />}
      <Name className="parlour-book-name" lang={book.lang}>
        {book.title}
      </Name>
      {opener('chapters', t('chooseChapter'), <List />)}
      {opener('search', t('searchBook'), <Search />)}
      <IconButton label={t('readAloud')} tone="quiet" aria-pressed={isAloud} onClick={toggleAloud}>
        <Headphones />
      </IconButton>
      {opener('settings', t('settings'), <ALargeSmall />)}
      {opener('shortcuts', t('shortcuts'), <Keyboard />)}
      <div
        className="parlour-book-progress"
        role="progressbar"
        aria-label={t('progress')}
        aria-valuenow={Math.round(percent)}
      >
        <div style={{ width: `${percent}%` }} />
      </div>
    </Header>
  );
}
