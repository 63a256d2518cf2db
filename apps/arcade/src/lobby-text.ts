import { defineText } from '@parlour/react';

export const useLobbyText = defineText('parlour-arcade', {
  en: {
    together: 'Play together',
    offered: 'Open a room, and friends join from their own phones.',
    'no-server':
      'Rooms need a Parlour server, and this site has only files. Every game still plays here.',
    offline: 'Rooms need a connection to the server. Every game still plays offline.',
    toRooms: 'Open or join a room',
    library: 'Library',
    libraryOffer: 'Picture books with a song, puzzles and monsters to fight between the pages.',
    stories: 'Stories',
    readAloud: 'To read aloud',
  },
  de: {
    together: 'Zusammen spielen',
    offered: 'Öffne einen Raum, und andere kommen mit ihren Handys dazu.',
    'no-server':
      'Räume brauchen einen Parlour-Server, und diese Website hat nur Dateien. Alle Spiele laufen hier trotzdem.',
    offline: 'Räume brauchen eine Verbindung zum Server. Alle Spiele laufen auch offline.',
    toRooms: 'Raum öffnen oder beitreten',
    library: 'Bibliothek',
    libraryOffer: 'Bilderbücher mit einem Lied, Rätseln und Monstern zwischen den Seiten.',
    stories: 'Geschichten',
    readAloud: 'Zum Vorlesen',
  },
});
