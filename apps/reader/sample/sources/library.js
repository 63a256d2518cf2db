import * as cloud from './cloud/scenes.js';
import * as lighthouse from './lighthouse/scenes.js';
import { song } from './lighthouse/song.js';
import * as moon from './moon/scenes.js';
import { enemies } from './overdue/enemies.js';
import * as overdue from './overdue/scenes.js';
import { shelfCover } from './shelf.js';

export const shelves = [
  {
    path: '',
    meta: {
      title: 'The Parlour Library',
      blurb: 'Short books to read aloud, with pictures to open and games between the pages.',
      home: '../',
      children_order: ['Fireside_Tales', 'Overdue'],
      formats: ['docx', 'markdown', 'epub'],
    },
  },
  {
    path: 'Fireside_Tales',
    cover: shelfCover,
    meta: {
      title: 'Fireside Tales',
      blurb: 'Two stories about finding the way home, one in English and one in German.',
      children_order: ['The_Lighthouse_in_the_Turnips', 'Fundsache_Wölkchen'],
    },
  },
];

// As in a real export, picture numbers do not follow reading order.
export const books = [
  {
    path: 'Fireside_Tales/The_Lighthouse_in_the_Turnips',
    source: 'lighthouse',
    meta: {
      title: 'The Lighthouse in the Turnips',
      author: 'Parlour',
      tags: ['Bedtime', 'Adventure', 'Games'],
      blurb:
        'The sea left years ago. One night in April, the lighthouse gets up and goes after it.',
      lang: 'en',
    },
    size: [1000, 700],
    scenes: lighthouse,
    cover: lighthouse.cover,
    files: {
      field: 'image4.jpg',
      gallery: 'image7.jpg',
      walking: 'image1.jpg',
      marsh: 'image6.jpg',
      sea: 'image2.jpg',
      lanterns: 'image5.jpg',
      morning: 'image3.jpg',
    },
    poem: 'poem.html',
    song,
  },
  {
    path: 'Fireside_Tales/Fundsache_Wölkchen',
    source: 'cloud',
    meta: {
      title: 'Fundsache Wölkchen',
      author: 'Parlour',
      tags: ['Bedtime', 'Animals'],
      blurb:
        'Herr Tüffel vom Fundbüro hat noch nie etwas verloren. Dann gibt jemand eine Wolke ab.',
      lang: 'de',
    },
    size: [1000, 700],
    scenes: cloud,
    cover: cloud.cover,
    files: {
      office: 'image3.jpg',
      street: 'image5.png',
      evening: 'image1.jpg',
      storm: 'image6.jpg',
      alone: 'image2.jpg',
      visit: 'image4.jpg',
    },
  },
  {
    path: 'Overdue',
    source: 'overdue',
    meta: {
      title: 'Overdue',
      author: 'Parlour',
      tags: ['Adventure', 'Animals', 'Games'],
      blurb:
        'Six monsters have not returned their library books. Take the magic stamp and help the new Junior Librarian battle every one.',
      lang: 'en',
    },
    size: [1000, 750],
    scenes: overdue,
    cover: overdue.cover,
    files: {
      setout: 'image5.jpg',
      newt: 'image3.jpg',
      lion: 'image8.png',
      mole: 'image1.jpg',
      hedge: 'image6.jpg',
      admiral: 'image2.jpg',
      dragon: 'image7.jpg',
      reading: 'image4.jpg',
    },
    enemies,
  },
  {
    path: 'The_Night_the_Moon_Fell_In',
    source: 'moon',
    isMarkdown: true,
    meta: {
      tags: ['Adventure', 'Choices', 'Games'],
      blurb:
        'The Moon has landed in Gran’s water butt, and must be back up by cockcrow. You choose the way, and there are six endings.',
    },
    size: [1000, 700],
    scenes: moon,
    cover: moon.cover,
    files: Object.fromEntries(
      Object.keys(moon)
        .filter((name) => name !== 'cover')
        .map((name) => [name, `${name}.jpg`]),
    ),
    enemies: {
      'images/pike.jpg': {
        name: 'Old Gulliver',
        magicType: 'Water',
        physicality: 'Light',
        description:
          'Mostly teeth, and wet right through. Fire only makes him steam, but he has always been afraid of a Storm.',
      },
    },
  },
];
