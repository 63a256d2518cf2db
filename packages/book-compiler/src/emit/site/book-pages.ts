import { decodeLeniently, type Book, type ShelvedBook } from '@parlour/book';
import { hasNext, type Story } from '@parlour/story';
import { wordsIn, type Words } from '../words.ts';
import { attributes, markup, type Html } from './html.ts';
import { folderOf, tileOf } from './hub-page.ts';
import { pageTexts } from './page-text.ts';
import { retry, styleOf, type Page } from './template.ts';

interface Shelved {
  node: ShelvedBook;
  book: Book;
  next: ShelvedBook | undefined;
  styles: string[];
}

const titlePage = ({ title, author, cover, repeatsTitle }: Book): Html => markup`
  <div class="parlour-book-title-page"${attributes({ 'data-repeats': repeatsTitle && '' })}>
    ${cover && markup`<img alt="" loading="lazy" src="${cover}">`}
    <p class="parlour-book-title">${title}</p>
    ${author && markup`<p>${author}</p>`}
  </div>`;

const editions = ({ epub, print }: Book, t: Words): Html => markup`
  <p class="parlour-book-editions">
    ${epub && markup`<a class="parlour-button" href="${epub}" download>${t('epub')}</a>`}
    <a class="parlour-button" href="${print}">${t('print')}</a>
  </p>`;

const contents = (book: Book, t: Words): Html => markup`
  <nav class="parlour-book-plain-contents" id="contents" aria-labelledby="contents-title">
    <h2 id="contents-title">${t('contents')}</h2>
    <ol>
      ${book.chapters.map(({ title, page, depth }) => markup`<li${attributes({ 'data-depth': depth && '1' })}><a href="${page}">${title}</a></li>`)}
    </ol>
    ${editions(book, t)}
  </nav>`;

const closing = ({ book, next }: Shelved, root: string, t: Words): Html => markup`
  <section class="parlour-book-closing">
    <h2>${t('theEnd')}</h2>
    ${next && markup`<p class="parlour-book-aside">${t('nextBook')}</p><ul class="parlour-library-tiles">${tileOf(next, root, 3)}</ul>`}
    <p class="parlour-book-editions">
      ${book.contents.map(({ name, href }) => markup`<a class="parlour-button" href="${href}">${name}</a>`)}
    </p>
  </section>`;

/** In a story, a chapter with choices or an ending does not lead on to the next. */
function leadsOn({ story }: Book, index: number): boolean {
  const chapter = (story as Story | undefined)?.chapters[index];
  return !chapter || hasNext(chapter);
}

function turns(book: Book, index: number, t: Words): Html {
  const turn = (by: 1 | -1): Html | undefined => {
    const chapter = leadsOn(book, Math.min(index, index + by))
      ? book.chapters[index + by]
      : undefined;
    const onward = attributes({ rel: by > 0 ? 'next' : 'prev', 'data-onward': by > 0 && '' });
    return (
      chapter &&
      markup`
      <a class="parlour-book-turn" href="${chapter.page}"${onward}>
        <span><small>${t(by > 0 ? 'next' : 'previous')}</small> ${chapter.title}</span>
      </a>`
    );
  };
  return markup`<nav class="parlour-book-turns" aria-label="${t('turning')}">${turn(-1)}${turn(1)}</nav>`;
}

/** A book's own page and its chapters' pages, by file name. */
export function bookPages(shelved: Shelved, fragments: string[]): Map<string, Page> {
  const { node, book, styles } = shelved;
  const t = wordsIn(book.lang);
  const texts = pageTexts(book, fragments, t);
  const root = '../'.repeat(node.path.split('/').length + 1);
  const shelf = node.path.replace(/\/?[^/]+$/, '');
  const folder = folderOf(node);
  const common = {
    root,
    styles,
    lang: book.lang,
    description: node.meta.blurb,
    cover: book.cover && folder + book.cover,
  };

  function body(index: number, isFront: boolean): Html {
    const { title, lang, dir } = book.chapters[index] ?? {};
    return markup`
      <div class="parlour parlour-book" data-waiting${attributes({ style: styleOf(book.look), 'data-story': book.story !== undefined && '' })}>
        <header class="parlour-book-plain-bar">
          <h1 class="parlour-book-name">${book.title}</h1>
          <nav>
            <a href="${root}index.html">${t('library')}</a>
            <a href="index.html#contents">${t('contents')}</a>
          </nav>
        </header>
        <main class="parlour-book-main">
          ${retry((!isFront && book.chapters[index]?.page) || 'index.html', t)}
          <article class="parlour-book-page"${attributes({ dir: book.dir, 'data-first': index === 0 && '' })}>
            ${isFront && titlePage(book)}
            <h2 class="parlour-book-heading"${attributes({ lang, dir })}>${title}</h2>
            <div class="parlour-book-text">${texts[index]}</div>
          </article>
          ${index === book.chapters.length - 1 && leadsOn(book, index) && closing(shelved, root, t)}
          ${turns(book, index, t)}
          ${isFront && contents(book, t)}
        </main>
      </div>`;
  }

  const front: Page = {
    ...common,
    address: `${folder}index.html`,
    kind: 'book',
    title: book.title,
    body: body(0, true),
    data: { book, shelf },
  };
  // A chapter's page fetches `book.json`, or a long book would hold it once for each chapter.
  const chapters = book.chapters.map(({ title, page = '' }, chapter): [string, Page] => [
    decodeLeniently(page),
    {
      ...common,
      address: book.story ? undefined : folder + page,
      kind: 'article',
      title: `${title} · ${book.title}`,
      body: body(chapter, false),
      data: { shelf, chapter, version: book.version },
    },
  ]);
  return new Map([['index.html', front], ...chapters]);
}
