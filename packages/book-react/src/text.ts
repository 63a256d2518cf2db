import type { Book } from '@parlour/book';
import { defineText } from '@parlour/react';

export const useText = defineText('parlour-book', {
  en: {
    back: 'Back to the library',
    chapters: 'Chapters',
    chooseChapter: 'Choose a chapter',
    contents: 'Contents',
    previous: 'Previous chapter',
    next: 'Next chapter',
    turning: 'Previous and next chapter',
    progress: 'Reading progress',
    chapterOf: '{{title}}, {{number}} of {{total}}',
    searchBook: 'Search this book',
    settings: 'Reading settings',
    shortcuts: 'Keyboard shortcuts',
    close: 'Close',
    extras: 'Song, poem and slideshow',
    song: 'Song',
    playSong: 'Play the song',
    pauseSong: 'Pause the song',
    songFailed: 'The song could not be played.',
    volume: 'Volume',
    poem: 'Poem',
    readPoem: 'Read the poem',
    slideshow: 'Slideshow',
    enlarge: 'Enlarge picture {{number}}',
    note: 'Note {{number}}',
    foe: 'An enemy waits here',
    gameMissing: 'This site does not offer the game “{{game}}”.',
    leaveHint: 'Tab turns to the next chapter. Escape moves to the controls.',
  },
  de: {
    back: 'Zurück zur Bibliothek',
    chapters: 'Kapitel',
    chooseChapter: 'Kapitel wählen',
    contents: 'Inhalt',
    previous: 'Voriges Kapitel',
    next: 'Nächstes Kapitel',
    turning: 'Voriges und nächstes Kapitel',
    progress: 'Lesefortschritt',
    chapterOf: '{{title}}, {{number}} von {{total}}',
    searchBook: 'In diesem Buch suchen',
    settings: 'Leseeinstellungen',
    shortcuts: 'Tastenkürzel',
    close: 'Schließen',
    extras: 'Lied, Gedicht und Diaschau',
    song: 'Lied',
    playSong: 'Lied abspielen',
    pauseSong: 'Lied anhalten',
    songFailed: 'Das Lied ließ sich nicht abspielen.',
    volume: 'Lautstärke',
    poem: 'Gedicht',
    readPoem: 'Gedicht lesen',
    slideshow: 'Diaschau',
    enlarge: 'Bild {{number}} vergrößern',
    note: 'Anmerkung {{number}}',
    foe: 'Hier wartet ein Gegner',
    gameMissing: 'Das Spiel „{{game}}“ gibt es auf dieser Website nicht.',
    leaveHint: 'Tab blättert zum nächsten Kapitel. Escape führt zu den Bedienelementen.',
  },
});

/** The label of each tab: the chapters, then Contents. */
export function useTabTitles(book: Book): string[] {
  const t = useText();
  return [...book.chapters.map(({ title }) => title), t('contents')];
}
