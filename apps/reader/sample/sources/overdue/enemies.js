export const enemies = {
  'images/image3.jpg': {
    name: 'The Oven Newt',
    magicType: 'Fire',
    physicality: 'Medium',
    description:
      'Has Volume Six, under the crumpets. All Fire, and has never had a bath or stood in a draught. An element that counters his adds two to your blow.',
  },
  // The picture is a PNG. Older libraries key such pictures by their JPEG name.
  'images/image8.jpg': {
    name: 'The Marmalade Lion',
    magicType: 'Sun',
    physicality: 'Medium',
    description:
      'Has Volume Five, and the best place on the wall. Nothing counters Sun, as he will tell you. Only a Heavy blow will shift him, and Heavy costs one energy.',
  },
  'images/image1.jpg': {
    name: 'Mr Subsidence',
    magicType: 'Earth',
    physicality: 'Heavy',
    description:
      'Has Volume Four, and most of Cellar Lane. Swallows Storm whole, so that is a threat to you. Has been heard to complain about roots.',
  },
  'images/image6.jpg': {
    name: 'The Three Miss Privets',
    magicType: 'Trees',
    physicality: 'Medium',
    lives: 3,
    description:
      'Have Volume Three, and a life apiece. Medium and Heavy blows spend their element, but a Light one can be repeated for ever. Rather dry at this time of year.',
  },
  'images/image2.jpg': {
    name: 'The Late Admiral',
    magicType: ['Undead', 'Darkness'],
    physicality: 'Heavy',
    lives: 2,
    description:
      'Has Volume Two, under his hat. Counter both his types and the points stack. Life does so, but is double-edged. Never seen before dusk.',
  },
  'images/image7.jpg': {
    name: 'Old Mother Blackout',
    magicType: ['Fire', 'Lightning', 'Darkness'],
    physicality: 'Heavy',
    lives: 3,
    powerBonus: 1,
    magicConfig: {
      givesWeakness: [true, true, true],
      givesBonus: [true, true, true],
      weaknessesCompound: true,
      strengthsCompound: true,
    },
    description:
      'Has had Volume One for ninety years. Her power adds one to her score. Bring three different counters, strike Heavy each time, and arrive with at least three energy.',
  },
};
