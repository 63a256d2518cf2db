import '@fontsource/literata/400.css';
import '@fontsource/literata/400-italic.css';
import '@fontsource/literata/700.css';
import '@fontsource/literata/700-italic.css';
import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/400-italic.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import './site.css';
import './plain-pages.css';
import { createRoot } from 'react-dom/client';
import type { Page } from './page.ts';
import { Site } from './site.tsx';

/** The page's text as the chapter's fragment has it, without what serves a reader with no script. */
function chapterIn(root: Element): string {
  const text = root.querySelector('.parlour-book-text');
  text?.querySelectorAll('[data-stand-in]').forEach((line) => line.remove());
  text?.querySelectorAll('[id^="chapter="]').forEach((block) => block.removeAttribute('id'));
  for (const link of text?.querySelectorAll<HTMLElement>('a[data-address]') ?? []) {
    link.setAttribute('href', link.dataset.address ?? '');
  }
  return text?.innerHTML ?? '';
}

async function withBook(page: Page): Promise<Page> {
  const book: Page['book'] = await (await fetch('book.json', { cache: 'no-cache' })).json();
  // A page from an earlier edition may have come out of a cache. Its text is then of no use.
  return { ...page, book, chapter: book?.version === page.version ? page.chapter : -1 };
}

function start(page: Page): void {
  const root = document.getElementById('root') as HTMLElement;
  const firstChapter = chapterIn(root);
  const { scrollY } = window;
  root.replaceChildren();
  createRoot(root).render(<Site page={page} firstChapter={firstChapter} />);
  if (scrollY > 0 && !('elsewhere' in dataset)) {
    window.scrollTo(0, scrollY);
  }
}

const { dataset } = document.documentElement;
const page: Page = JSON.parse(document.getElementById('parlour-page')?.textContent ?? '');

// From disk nothing can be fetched, and the plain pages are the book. So they are if `book.json` fails.
if (location.protocol !== 'file:') {
  if (page.chapter === undefined) {
    start(page);
  } else {
    withBook(page).then(start, () => {
      delete dataset.scripted;
      dataset.failed = '';
    });
  }
}
