import { authorOf, booksOn, encodePath, tagsOn, type Shelf, type ShelvedBook } from '@parlour/book';
import { wordsIn } from '../words.ts';
import { attributes, markup, type Html } from './html.ts';
import { retry, styleOf, type Page } from './template.ts';

/** From the site's root. */
export const folderOf = ({ path }: { path: string }): string =>
  `books/${path && `${encodePath(path)}/`}`;

const langOf = ({ meta }: Shelf | ShelvedBook): string | undefined =>
  /^[a-z]{2,3}(-\w+)*$/i.exec(meta.lang ?? '')?.[0];

const idOf = ({ path }: Shelf): string => `shelf-${encodeURIComponent(path)}`;

/** A shelf's tile leads to its section below or, with a script, to the shelf itself. */
export function tileOf(tile: Shelf | ShelvedBook, root: string, level: number): Html {
  const { meta } = tile;
  const isShelf = tile.type === 'dir';
  const owner = [tile, ...(isShelf ? booksOn(tile) : [])].find(({ cover }) => cover);
  const picture = owner
    ? markup`<img alt="" loading="lazy" src="${root + folderOf(owner) + owner.cover}">`
    : markup`<span aria-hidden="true" data-initial="${[...meta.title][0]}"></span>`;
  const href = isShelf
    ? `index.html?path=${encodeURIComponent(tile.path)}#${idOf(tile)}`
    : `${folderOf(tile)}index.html`;
  return markup`
    <li class="parlour-library-tile"${attributes({ lang: langOf(tile) })}>
      <span class="parlour-library-cover"${attributes({ 'data-shelf': isShelf && '' })}>${picture}</span>
      <div>
        <h${level}><a href="${root + href}">${meta.title}</a></h${level}>
        <p class="parlour-book-aside">${authorOf(meta)}</p>
        <p>${meta.blurb}</p>
      </div>
    </li>`;
}

/** A shelf's tiles, and then a section for each shelf among them. */
function shelfOf({ children }: Shelf, root: string, level: number): Html {
  const shelves = children
    .filter((child) => child.type === 'dir')
    .map(
      (shelf) => markup`
        <section class="parlour-library-shelf" id="${idOf(shelf)}">
          <h${level}>${shelf.meta.title}</h${level}>
          ${shelfOf(shelf, root, Math.min(level + 1, 6))}
        </section>`,
    );
  return markup`<ul class="parlour-library-tiles">${children.map((child) => tileOf(child, root, level))}</ul>${shelves}`;
}

export function hubPage(library: Shelf, root: string, styles: string[]): Page {
  const lang = langOf(library);
  const t = wordsIn(lang);
  const title = library.meta.title || t('library');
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
          <div class="parlour-library-welcome"><h1>${title}</h1>${library.meta.blurb && markup`<p>${library.meta.blurb}</p>`}</div>
          <div class="parlour-library-room"${attributes({ 'data-tags': tagsOn(library).length > 0 && '' })}></div>
          ${retry(`${root}index.html`, t)}
          ${shelfOf(library, root, 2)}
        </main>
      </div>`,
    data: { library },
    isWhole: true,
  };
}
