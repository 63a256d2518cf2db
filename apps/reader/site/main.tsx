import '@fontsource/literata/400.css';
import '@fontsource/literata/400-italic.css';
import '@fontsource/literata/700.css';
import '@fontsource/literata/700-italic.css';
import '@fontsource/atkinson-hyperlegible-next/400.css';
import '@fontsource/atkinson-hyperlegible-next/400-italic.css';
import '@fontsource/atkinson-hyperlegible-next/700.css';
import './site.css';
import { createRoot } from 'react-dom/client';
import type { Page } from './page.ts';
import { Site } from './site.tsx';

const page: Page = JSON.parse(document.getElementById('parlour-page')?.textContent ?? '');
const root = document.getElementById('root') as HTMLElement;
const firstChapter = root.querySelector('.parlour-book-text')?.innerHTML ?? '';
const { scrollY } = window;

root.replaceChildren();
createRoot(root).render(<Site page={page} firstChapter={firstChapter} />);
if (scrollY > 0 && !('elsewhere' in document.documentElement.dataset)) {
  window.scrollTo(0, scrollY);
}
