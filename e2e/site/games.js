// What a site might do with the packages. Each case becomes a page.
import { Abacus } from '@parlour/abacus-react';
import { Book, Library } from '@parlour/book-react';
import { MagicCombat } from '@parlour/magic-combat-react';
import { MemoryPairs } from '@parlour/memory-pairs-react';
import { MemoryQuiz } from '@parlour/memory-quiz-react';
import { Minesweeper } from '@parlour/minesweeper-react';
import { minesweeperEntry } from '@parlour/minesweeper-react/entry';
import { Rithmomachia } from '@parlour/rithmomachia-react';
import { Rooms } from '@parlour/rooms-react';
import i18next, { createInstance } from 'i18next';
import { createElement as h, StrictMode, useEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { everyGame } from './every-game.js';

const config = { width: 5, height: 5, layout: [24] };

function hostsOwnI18n() {
  const resources = { de: { 'parlour-minesweeper': { newGame: 'Von vorn' } } };
  const i18n = createInstance({ lng: 'en', resources, initAsync: false });
  i18n.init();
  const toGerman = h('button', { onClick: () => i18n.changeLanguage('de') }, 'Deutsch');
  return h(I18nextProvider, { i18n }, toGerman, h(Minesweeper));
}

/** The site keeps a global instance of its own, in a language and syntax that are not ours. */
function besideHostsI18n() {
  const resources = { fr: { translation: { start: 'Commencer' } } };
  i18next.init({ lng: 'fr', resources, initAsync: false, interpolation: { prefix: '<' } });
  globalThis.hostsI18n = i18next;
  return everyGame();
}

const BRAND = { '--parlour-accent': 'rgb(170, 0, 90)' };

/** The site's own modal dialog. */
function InModal({ children }) {
  const dialog = useRef();
  useEffect(() => dialog.current.showModal(), []);
  return h('dialog', { ref: dialog, style: { ...BRAND, width: 900 } }, children);
}

/** A shadow root with the site's stylesheets, which the document then goes without. */
function InShadowRoot({ children }) {
  const host = useRef();
  useEffect(() => {
    if (!host.current.shadowRoot) {
      const shadow = host.current.attachShadow({ mode: 'open' });
      shadow.append(...document.querySelectorAll('link[rel=stylesheet]'));
      createRoot(shadow.appendChild(document.createElement('div'))).render(children);
    }
  }, [children]);
  return h('div', { ref: host, style: BRAND });
}

const cases = {
  modal: () => h(InModal, null, h(Rithmomachia)),
  shadow: () => h(InShadowRoot, null, h(Rithmomachia)),
  everything: besideHostsI18n,
  plain: () => h(Minesweeper),
  twice: () => h('div', null, h(Minesweeper), h(Minesweeper)),
  given: () =>
    h(Minesweeper, {
      config,
      locale: 'de',
      theme: 'dark',
      onFinish: (outcome) => console.info(JSON.stringify(outcome)),
    }),
  fair: () => h(Minesweeper, { config: { noGuess: true } }),
  unsaved: () => h(Minesweeper, { saveKey: null }),
  refused: () => h(Minesweeper, { config: { width: 5, height: 5, mines: 17 } }),
  boxed: () => h('div', { style: { width: 340, height: 460 } }, h(Minesweeper, { config })),
  i18n: hostsOwnI18n,
  rooms: () => h(Rooms, { url: globalThis.roomServer ?? '', games: [minesweeperEntry] }),
  pairs: () => h(MemoryPairs),
  dealt: () => h('div', null, h(MemoryPairs, { locked: true }), h(Rithmomachia, { locked: true })),
  beginner: () => h(Minesweeper, { config: { width: 9, height: 9, mines: 10 } }),
  quiz: () => h(MemoryQuiz, { config: { count: 2, displaySeconds: 0.5 } }),
  combat: () =>
    h(MagicCombat, {
      config: { enemy: { name: 'Nixie', magicType: 'Water', physicality: 'Light' } },
    }),
  library: () => h(Library, { url: 'library', games: [minesweeperEntry] }),
  books: () =>
    h(
      'div',
      null,
      h(Book, { url: globalThis.bookUrl ?? '' }),
      h(Book, { url: 'library/books/Overdue/book.json', locale: 'de' }),
    ),
  rithmomachia: () => h(Rithmomachia),
  abacus: () => h(Abacus, { value: 40, interactive: true }),
};

export const names = Object.keys(cases);
export const page = (name) => h(StrictMode, null, cases[name]());
