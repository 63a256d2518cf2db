import { authorOf, booksOn, encodePath, type Shelf, type ShelvedBook } from '@parlour/book';
import { wordsIn } from '../words.ts';
import { attributes, markup, type Html } from './html.ts';
import { styleOf, type Page } from './template.ts';

/** From the site's root. */
export const folderOf = ({ path }: { path: string }): string =>
  `books/${path && `${encodePath(path)}/`}`;

const langOf = ({ meta }: Shelf | ShelvedBook): string | undefined =>
  /^[a-z]{2,3}(-\w+)*$/i.exec(meta.lang ?? '')?.[0];

export function tileOf(book: ShelvedBook, root: string, level: number): Html {
  const { cover, meta } = book;
  const folder = root + folderOf(book);
  const picture = cover
    ? markup`<img alt="" loading="lazy" src="${folder + cover}">`
    : markup`<span aria-hidden="true" data-initial="${[...meta.title][0]}"></span>`;
  return markup`
    <li class="parlour-library-tile"${attributes({ lang: langOf(book) })}>
      <span class="parlour-library-cover">${picture}</span>
      <div>
        <h${level}><a href="${folder}index.html">${meta.title}</a></h${level}>
        <p class="parlour-book-aside">${authorOf(meta)}</p>
        <p>${meta.blurb}</p>
      </div>
    </li>`;
}

/** A shelf's own books, and then each shelf within it. */
function shelfOf({ children }: Shelf, root: string, level: number): Html {
  const books = children.filter((child) => child.type === 'book');
  const shelves = children
    .filter((child) => child.type === 'dir')
    .map(
      (shelf) => markup`
        <section class="parlour-library-shelf">
          <h${level}>${shelf.meta.title}</h${level}>
          <p>${shelf.meta.blurb}</p>
          ${shelfOf(shelf, root, Math.min(level + 1, 6))}
        </section>`,
    );
  const tiles = books.map((book) => tileOf(book, root, level));
  return markup`${books.length > 0 && markup`<ul class="parlour-library-tiles">${tiles}</ul>`}${shelves}`;
}

export function hubPage(library: Shelf, root: string, styles: string[]): Page {
  const lang = langOf(library);
  const title = library.meta.title || wordsIn(lang)('library');
  const owner = [library, ...booksOn(library)].find(({ cover }) => cover);
  return {
    root,
    address: 'index.html',
    kind: 'website',
    title,
    description: library.meta.blurb,
    lang,
    cover: owner && folderOf(owner) + owner.cover,
    styles,
    body: markup`
      <div class="parlour parlour-library" data-waiting${attributes({ style: styleOf(library.look) })}>
        <main class="parlour-library-main">
          <div class="parlour-library-welcome"><h1>${title}</h1><p>${library.meta.blurb}</p></div>
          ${shelfOf(library, root, 2)}
        </main>
      </div>`,
    data: {},
  };
}
