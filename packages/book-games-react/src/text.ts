import { defineText } from '@parlour/react';

export const NAMESPACE = 'parlour-book-games';

/** The list's text. Each game brings its own. */
export const useText = defineText(NAMESPACE, {
  en: {
    games: 'Games',
    invitation: 'Play with the words and pictures of this book.',
    nothing: 'This book is just for reading: it has too few words and pictures to make games from.',
    back: 'All games',
    loading: 'Loading…',
    failed: 'This game could not be loaded. Check your connection, and reload the page.',
    own: 'The author’s own game.',
    'word-cloud': 'Word Cloud',
    'word-cloud.about': 'See which words the story uses most.',
    anagrams: 'Anagrams',
    'anagrams.about': 'Unscramble a word from the book.',
    'fill-the-gaps': 'Fill the Gaps',
    'fill-the-gaps.about': 'Put the missing words back.',
    'memory-images': 'Memory Images',
    'memory-images.about': 'Turn the cards and find the pairs.',
    'order-images': 'Order Images',
    'order-images.about': 'Which picture came first?',
    dealAgain: 'Deal again',
  },
  de: {
    games: 'Spiele',
    invitation: 'Spiele mit den Wörtern und Bildern dieses Buches.',
    nothing: 'Dieses Buch ist ganz zum Lesen da: Für Spiele hat es zu wenige Wörter und Bilder.',
    back: 'Alle Spiele',
    loading: 'Wird geladen …',
    failed: 'Das Spiel ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.',
    own: 'Eigens für dieses Buch gemacht.',
    'word-cloud': 'Wortwolke',
    'word-cloud.about': 'Sieh, welche Wörter am häufigsten vorkommen.',
    anagrams: 'Anagramme',
    'anagrams.about': 'Entwirre ein Wort aus dem Buch.',
    'fill-the-gaps': 'Lückentext',
    'fill-the-gaps.about': 'Setze die fehlenden Wörter ein.',
    'memory-images': 'Bilderpaare',
    'memory-images.about': 'Decke Karten auf und finde die Paare.',
    'order-images': 'Bilder ordnen',
    'order-images.about': 'Welches Bild kam zuerst?',
    dealAgain: 'Neu austeilen',
  },
});
